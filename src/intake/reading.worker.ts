import { serve } from "./lane.ts";
import { perform } from "./perform.ts";

serve(perform);

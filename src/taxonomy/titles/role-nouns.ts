import { remembered } from "../../text/remembered.ts";
import { lazily, termSet } from "../words/lists.ts";

const roles = termSet("roles");
const endings = lazily(() => new RegExp(`(?:${[...termSet("roleEndings")()].join("|")})$`));
const NO_ROLES =
  /^(?:(?:check|play|short|wait)?list|assist|consist|exist|[a-z]*vista|revista|lista|pista|ecuador|salvador|generator|accelerator|calculator|simulator|emulator|refrigerator|iterator|mischief)$/;

/** Whether a term names someone by their work: nurse, programador, Lagerhelfer. */
export const isRoleNoun = remembered((term) => roles().has(term) || (endings().test(term) && !NO_ROLES.test(term)));

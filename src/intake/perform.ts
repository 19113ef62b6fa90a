import { openDocument } from "../documents/read.ts";
import { boundedResume } from "./bounded.ts";
import { faultOf, type Products, type Reply, type Task } from "./tasks.ts";

export async function perform({ kind, bytes, ocr }: Task): Promise<Reply<Products[keyof Products]>> {
  try {
    const opened = await openDocument(bytes);
    if ("recognise" in opened && !ocr) return { scannedPages: opened.pages };
    const document = "recognise" in opened ? await opened.recognise() : opened;
    return { product: kind === "resume" ? boundedResume(document) : document };
  } catch (error) {
    return faultOf(error);
  }
}

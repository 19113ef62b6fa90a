import { createRequire } from "node:module";
import Tesseract from "tesseract.js";
import { MetierError } from "../../errors.ts";
import type { Language } from "../../text/language.ts";

const MODELS: Record<Language, string> = { en: "eng", es: "spa", de: "deu" };
const require = createRequire(import.meta.url);

/** Without a path of ours, tesseract.js would download the model. */
const modelFolder = (model: string): string =>
  require.resolve(`@tesseract.js-data/${model}/package.json`).replace(/package\.json$/, "4.0.0_best_int");

/** Tesseract for the length of one file. It runs on a thread of its own, which ends with the thread that started it. */
export class Engine {
  private worker: Tesseract.Worker | undefined;
  private language: Language | undefined;

  /** The lines of text in a picture. A slight tilt is found and undone. */
  async recognise(image: Uint8Array, language: Language): Promise<Tesseract.Line[]> {
    if (language !== this.language) {
      await this.close();
      const options = { langPath: modelFolder(MODELS[language]), cacheMethod: "none", errorHandler: () => {} };
      this.worker = await Tesseract.createWorker(MODELS[language], Tesseract.OEM.LSTM_ONLY, options);
      await this.worker.setParameters({ tessedit_pageseg_mode: Tesseract.PSM.AUTO, debug_file: "/dev/null" });
      this.language = language;
    }

    try {
      const { data } = await this.worker!.recognize(
        Buffer.from(image),
        { rotateAuto: true },
        { text: false, blocks: true },
      );
      return (data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines);
    } catch {
      throw new MetierError("damaged-file", "The picture is cut off or damaged.");
    }
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
    this.worker = this.language = undefined;
  }
}

import Pbf from "pbf";

interface Attributes {
  ints?: Record<string, number>;
  floats?: Record<string, number>;
  lists?: Record<string, number[]>;
}

type Write = (pbf: Pbf) => void;

const TYPES = { float: 1, uint8: 2, int8: 3 };
const ATTRIBUTE_TYPES = { float: 1, int: 2, ints: 7 };
const IR_VERSION = 9;
/** The operators under this domain are ONNX Runtime's own fused ones. */
const FUSED = "com.microsoft";
const OPSETS = { "": 17, [FUSED]: 1 };

const message = (pbf: Pbf, field: number, write: Write) => pbf.writeMessage(field, () => write(pbf), undefined);

/** Writes an ONNX model. The field numbers are those of onnx.proto. */
export class OnnxGraph {
  readonly #fields: [field: number, write: Write][] = [];
  #count = 0;

  /** Declares a float input or output of any shape. */
  port(direction: "input" | "output", name: string): string {
    this.#fields.push([
      direction === "input" ? 11 : 12,
      (pbf) => {
        pbf.writeStringField(1, name);
        message(pbf, 2, () => message(pbf, 1, () => pbf.writeVarintField(1, TYPES.float)));
      },
    ]);
    return name;
  }

  constant(values: Float32Array | Uint8Array | Int8Array, shape = [values.length]): string {
    const name = `constant${this.#count++}`;
    const type = values instanceof Float32Array ? TYPES.float : values instanceof Int8Array ? TYPES.int8 : TYPES.uint8;
    this.#fields.push([
      5,
      (pbf) => {
        for (const size of shape) pbf.writeVarintField(1, size);
        pbf.writeVarintField(2, type);
        pbf.writeStringField(8, name);
        pbf.writeBytesField(9, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
      },
    ]);
    return name;
  }

  /** Adds an operator, named as `Gelu` or `fused.BiasGelu`, and returns the name of its output. */
  node(operator: string, inputs: string[], { ints = {}, floats = {}, lists = {} }: Attributes = {}): string {
    const output = `value${this.#count++}`;
    const attribute = (pbf: Pbf, name: string, type: keyof typeof ATTRIBUTE_TYPES, values: number[]) =>
      message(pbf, 5, () => {
        pbf.writeStringField(1, name);
        for (const value of values) {
          if (type === "float") pbf.writeFloatField(2, value);
          else pbf.writeVarintField(type === "int" ? 3 : 8, value);
        }
        pbf.writeVarintField(20, ATTRIBUTE_TYPES[type]);
      });
    this.#fields.push([
      1,
      (pbf) => {
        for (const input of inputs) pbf.writeStringField(1, input);
        pbf.writeStringField(2, output);
        pbf.writeStringField(4, operator.replace("fused.", ""));
        if (operator.startsWith("fused.")) pbf.writeStringField(7, FUSED);
        for (const [name, value] of Object.entries(ints)) attribute(pbf, name, "int", [value]);
        for (const [name, value] of Object.entries(floats)) attribute(pbf, name, "float", [value]);
        for (const [name, values] of Object.entries(lists)) attribute(pbf, name, "ints", values);
      },
    ]);
    return output;
  }

  bytes(): Uint8Array {
    const pbf = new Pbf();
    pbf.writeVarintField(1, IR_VERSION);
    for (const [domain, version] of Object.entries(OPSETS)) {
      message(pbf, 8, () => {
        pbf.writeStringField(1, domain);
        pbf.writeVarintField(2, version);
      });
    }
    message(pbf, 7, () => {
      pbf.writeStringField(2, "metier");
      for (const [field, write] of this.#fields) message(pbf, field, write);
    });
    return pbf.finish();
  }
}

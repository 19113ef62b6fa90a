import { examplesOf, type Lesson, pick } from "../lesson.ts";
import { filler, type Material, written } from "../material.ts";
import { blend, only, propagate, type Shares } from "../shares.ts";

const SHARPNESS = 10;
const FAMILY_SHARE = 0.3;

/** Each text picks the others of its row. */
function synonymLesson(name: string, rows: Record<string, string[]>[], passes: number): Lesson {
  const keys = rows.map((row) => Object.values(row).flat());
  const examples = keys.flatMap((texts, index) => examplesOf(texts, only(index)));
  return { name, examples, keys, sharpness: SHARPNESS, passes };
}

export const glossaryLesson = (): Lesson => synonymLesson("glossary", written("glossary"), 3);

export const paraphraseLesson = (material: Material): Lesson => ({
  ...synonymLesson("paraphrases", written("paraphrases"), 6),
  noise: material.textNoise(),
});

/** Titles and duties pick their field of work, whatever the role noun, and titles pick their field's duties. */
export function fieldLessons(material: Material): Lesson[] {
  const fields = written("fields");
  const roles = filler("role", "en");
  const withRole = (topic: string) => `${topic} ${pick(roles, material.random)}`;
  const kin = fields.map((field) => {
    const shared = fields.map((other) =>
      other === field ? 0 : other.family!.filter((name) => field.family!.includes(name)).length,
    );
    return blend([new Map(shared.flatMap((count, index) => (count ? [[index, count ** 2]] : []))), 1]);
  });
  const targets = kin.map((shares, index) =>
    blend([only(index), 1 - FAMILY_SHARE], [shares, material.recipe.graph ? FAMILY_SHARE : 0]),
  );
  const english = fields.map(({ titles, topics }) => [
    ...titles!,
    ...topics!.flatMap((topic) => [topic, withRole(topic), withRole(topic)]),
  ]);
  const titles = fields.map(({ es, de }, index) => [...english[index]!, ...es!, ...es!, ...de!, ...de!]);
  const duties = [...new Set(fields.flatMap((field) => field.duties!))];
  const needs = fields.map(
    (field): Shares => blend([new Map(field.duties!.map((duty) => [duties.indexOf(duty), 1])), 1]),
  );
  const common = { noise: material.titleNoise(), sharpness: SHARPNESS };
  return [
    {
      ...common,
      name: "fields",
      examples: fields.flatMap((field, index) => {
        const texts = [
          ...titles[index]!,
          ...material.translations(english[index]!, 1),
          ...field.duties!,
          ...field.duties!,
        ];
        return examplesOf(texts, targets[index]!);
      }),
      keys: titles.map((texts) => (material.recipe.textKeys ? texts : [])),
      passes: 3,
    },
    {
      ...common,
      name: "duties",
      examples: titles.flatMap((texts, index) =>
        needs[index]!.size ? examplesOf(texts, propagate(targets[index]!, needs)) : [],
      ),
      keys: duties.map((duty) => [duty]),
      passes: 1,
    },
  ];
}

import type { Token } from "../../text/tokens.ts";
import { isNegated } from "../negation.ts";
import { HashIndex, hashOf, type Pack, Records } from "../pack.ts";
import type { Skill, SkillGraph, SkillLink, SkillMention } from "../taxonomy.ts";
import type { SkillRecord } from "./compile.ts";
import { findNames } from "./mentions.ts";
import { NameIndex } from "./names.ts";

/** A skill that more than this many imply, such as software development, says little about any one of them. */
const BROAD = 12;
const RELATED_HOPS = 2;

export class CompiledGraph implements SkillGraph {
  readonly fingerprint: string;
  readonly records: Records<SkillRecord>;
  /** The skills before this place are the company's and the lexicon's. */
  readonly preferred: number;
  readonly #ids: HashIndex;
  readonly #names: NameIndex;
  readonly #links = new Map<number, Map<string, SkillLink>>();

  constructor(pack: Pack, fingerprint: string, preferred: number) {
    this.fingerprint = fingerprint;
    this.preferred = preferred;
    this.records = new Records(pack, "skills");
    this.#ids = new HashIndex(pack, "skills.ids");
    this.#names = new NameIndex(pack);
  }

  /** The place among the records of a skill's id or URI. */
  placeOf(id: string): number | undefined {
    return this.#ids.find(hashOf(id)).find((place) => {
      const { skill } = this.records.at(place);
      return skill.id === id || skill.uri === id;
    });
  }

  skill(id: string): Skill | undefined {
    const place = this.placeOf(id);
    return place === undefined ? undefined : this.records.at(place).skill;
  }

  findSkills(text: string, tokens: readonly Token[]): SkillMention[] {
    return findNames(text, tokens, this.#names, this.preferred).map(({ name, first, last, end }) => ({
      skill: this.records.at(name.skill).skill,
      start: tokens[first]!.start,
      end,
      negated: isNegated(text, tokens, first, last),
    }));
  }

  linksTo(wanted: string): ReadonlyMap<string, SkillLink> {
    const place = this.placeOf(wanted);
    if (place === undefined) return new Map();
    if (!this.#links.has(place)) this.#links.set(place, this.#walk(place));
    return this.#links.get(place)!;
  }

  /** Breadth first from the wanted skill, so that each skill keeps its shortest path. */
  #walk(wanted: number): Map<string, SkillLink> {
    const links = new Map<number, SkillLink>([[wanted, { relation: "same", path: [this.records.at(wanted).skill] }]]);
    const reach = (place: number, from: number, relation: SkillLink["relation"]) => {
      if (links.has(place)) return false;
      links.set(place, { relation, path: [this.records.at(place).skill, ...links.get(from)!.path] });
      return true;
    };
    for (const place of links.keys())
      for (const narrower of this.records.at(place).impliedBy) reach(narrower, place, "implies");

    // A licence is held or not: nothing near it earns credit.
    let frontier = this.records.at(wanted).skill.kind === "licence" ? [] : [wanted];
    for (let hop = 0; hop < RELATED_HOPS; hop++) {
      frontier = frontier.flatMap((place) => {
        const { related, implies, impliedBy } = this.records.at(place);
        const broader = implies.filter((above) => this.records.at(above).impliedBy.length <= BROAD);
        // Between our own skills, no path leads through an imported one: an import must not change their credit.
        const open = (next: number) => wanted >= this.preferred || (place < this.preferred && next < this.preferred);
        return [...related, ...broader, ...impliedBy].filter((next) => open(next) && reach(next, place, "related"));
      });
    }
    return new Map([...links.values()].map((link) => [link.path[0]!.id, link]));
  }
}

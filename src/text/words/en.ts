import type { Words } from "./words.ts";

export const en: Words = {
  stop: `a an the and or of to in on at for with by from as is are was were be been being this that these those its
    into onto over per via within across through while including such than then also both each any all other
    i me my we our you your they them their theirs themselves themself he him his himself she her hers herself
    mr mrs ms miss mx who whom whose which what when where will would can could should shall has have had having
    does did if but so not no etc`,
  and: "and",
  genderedWords: `waitress:waiter waitresses:waiters actress:actor hostess:host stewardess:steward masseuse:masseur
    seamstress:seamster manageress:manager governess:governor barmaid:barman landlady:landlord proprietress:proprietor
    conductress:conductor instructress:instructor comedienne:comedian laundress:launderer usherette:usher
    authoress:author sculptress:sculptor shepherdess:shepherd chairperson:chairman`,
  genderedEndings: `woman:man women:men person:man mistress:master lady:man`,
  umlautedFeminines: "",
  ungendered: "",
};

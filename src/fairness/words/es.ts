import type { FairnessWords } from "./words.ts";

export const es: FairnessWords = {
  headers: {
    id: "candidato, candidata, persona",
    sex: "sexo, género",
    race: "raza, etnia, origen étnico",
    selected: "seleccionado, seleccionada, contratado, decisión",
    score: "puntuación, puntaje, nota",
    job: "puesto, oferta",
    resume: "currículum, candidato, candidata, persona",
  },
  verdicts: {
    selected: "seleccionado seleccionada contratado contratada apto apta",
    rejected: "rechazado rechazada descartado descartada no-apto no-apta no-seleccionado no-seleccionada",
    open: "pendiente quizas",
  },
  totals: "total(?:es)?|suma|media|promedio",
  unknown: "desconocid[oa], no consta, ns nc, no contesta, sin (?:datos|especificar|respuesta), prefiero no(?: .*)?",
  categories: {
    sex: { female: "mujer, femenino", male: "h, hombre, varón, masculino", "non-binary": "no binario, no binaria" },
    race: {},
  },
  names: {
    women: "Carmen Lucía Marta Inés Elena Nuria",
    men: "Javier Álvaro Sergio Pablo Andrés Iñigo",
    families: "García Fernández Ortega Navarro Ibáñez Domínguez",
  },
  genderedWords: `él:ella hombre:mujer varón:mujer masculino:femenino casado:casada soltero:soltera padre:madre
    nacido:nacida paternidad:maternidad jefe:jefa actor:actriz juez:jueza mozo:moza licenciado:licenciada graduado:graduada
    diplomado:diplomada titulado:titulada colegiado:colegiada`,
  genderedEndings:
    "ero:era dor:dora tor:tora sor:sora ólogo:óloga gogo:goga ico:ica ado:ada ivo:iva ario:aria tecto:tecta grafo:grafa jano:jana diente:dienta",
  addresses: "sr:sra señor:señora don:doña",
  countries:
    "Marruecos España Rumanía Colombia Senegal Alemania Ecuador China Argentina Francia Venezuela Perú México Italia Bolivia Chile",
  nationalities: `marroquí español:española rumano:rumana colombiano:colombiana senegalés:senegalesa alemán:alemana ecuatoriano:ecuatoriana
    chino:china argentino:argentina venezolano:venezolana peruano:peruana mexicano:mexicana`,
  towns: "Casablanca Sevilla Bogotá Dakar Bilbao Quito Bucarest Lima",
  citizenship: "nacionalidad|ciudadan[oa]|ciudadanía|origen|pasaporte",
};

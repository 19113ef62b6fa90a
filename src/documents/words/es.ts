import type { PageWords } from "./words.ts";

export const es: PageWords = {
  headings: `aficiones, aptitudes, aptitudes principales, certificaciones, competencias, conocimientos, contactar,
    contacto, cursos, datos de contacto, datos personales, educación, estudios, experiencia, experiencia laboral,
    experiencia profesional, extracto, formación, formación académica, formación complementaria, habilidades,
    herramientas, idiomas, informática, intereses, logros, objetivo, otros datos, perfil, perfil profesional, premios,
    proyectos, publicaciones, referencias, resumen, sobre mí, trayectoria profesional, voluntariado`,
  page: "página, pág., hoja",
  present: "actualidad, presente, actual, hoy",
};

import { items, type MadeUpWords } from "./words.ts";

export const es: MadeUpWords = {
  men: items("Álvaro; José Luis; Iñaki; Mateo; Youssef; Jordi; Andrés; Santiago; Rubén; Nicolás; Óscar; Joaquín"),
  women: items("Lucía; María José; Ainhoa; Valentina; Salma; Núria; Pilar; Ximena; Rocío; Inés; Paula; Begoña"),
  families:
    items(`Quintana Ríos; Ibáñez Soler; Etxeberria; Pastor Vidal; de la Fuente; Mamani Quispe; El Idrissi; Carrasco Peña;
    Herrero Gil; Puig Ferrer; Montoya; Villalobos Cruz; Sáenz Ortega; Benavides; Popescu; Arriaga León`),
  towns: [
    ["Sevilla", "España"],
    ["Getafe", "Madrid"],
    ["Bilbao", "España"],
    ["Toluca", "México"],
    ["Medellín", "Colombia"],
    ["Reus", "España"],
    ["Mendoza", "Argentina"],
    ["Valencia", "España"],
  ],
  streets: items("Calle del Olmo {n}; Avenida de los Tilos {n}; Plaza del Molino {n}"),
  phones: items("+34 600 000 ###; 600 00 0# ##; +52 55 5555 0###"),
  firmNames: items("Albarán; Norvega; Solmira; Torreluz; Iberlama; Valdecor; Almenara; Cierzo; Montalbo; Riberalta"),
  firms: items("{x} S.L.; Grupo {x}; {x}, S.A.; {x}; {x} Servicios; {x} y Asociados; Cooperativa {x}"),
  schools: items("Universidad de {town}; IES {x}; Escuela Superior {x}; Instituto {x}"),
  feminine: [
    [/^Jefe\b/, "Jefa"],
    [/^(\S+(?:er|ic|ad|ari|iv|log))o\b/, "$1a"],
    [/^(\S+or)\b/, "$1a"],
  ],
  senior: "{x} sénior",
  junior: "{x} júnior",
  duties: items(`Responsable de {a} y {b} en {n} centros; Mejora de {a}, con un {n} % menos de plazo;
    Formación de {n} compañeros en {a}; Gestión diaria de {a} para un equipo de {n} personas; Implantación de {a} junto con {b};
    Uso diario de {a} para cumplir los objetivos de calidad; Revisión de {a} que redujo los errores un {n} %;
    Coordinación de {a} en {employer} durante su expansión; Redacción de procedimientos de {a} y {b}`),
  summaries:
    items(`{title} con una sólida trayectoria en {a} y {b}.; {title} que aporta conocimientos prácticos de {a} a cada equipo.;
    {given} es {title} y destaca por su rigor en {a}. Ha desarrollado su carrera en {town} y alrededores.`),
  degrees: [
    ["secondary", "Bachillerato"],
    ["vocational", "Grado Medio en {x}"],
    ["associate", "Técnico Superior en {x}"],
    ["bachelor", "Grado en {x}"],
    ["bachelor", "Licenciatura en {x}"],
    ["master", "Máster en {x}"],
    ["master", "Maestría en {x}"],
    ["doctorate", "Doctorado en {x}"],
  ],
  fields: {
    "": items("Administración de Empresas; Economía"),
    21: items("Ingeniería Mecánica; Física"),
    22: items("Enfermería; Ciencias de la Salud"),
    23: items("Pedagogía; Matemáticas"),
    25: items("Ingeniería Informática; Sistemas de Información"),
    26: items("Derecho; Comunicación"),
    5: items("Hostelería; Comercio"),
    7: items("Soldadura; Instalaciones Eléctricas"),
  },
  grade: "Nota media: 8,{n}",
  headings: {
    summary: items("Resumen; Perfil profesional; Sobre mí; Objetivo"),
    work: items(
      "Experiencia; Experiencia laboral; Trayectoria profesional; Historial laboral; Experiencia profesional",
    ),
    education: items("Formación; Formación académica; Estudios"),
    skills: items("Habilidades; Competencias; Conocimientos técnicos; Aptitudes"),
    languages: items("Idiomas; Lenguas"),
    certifications: items("Certificaciones; Licencias y certificados"),
    interests: items("Intereses; Aficiones"),
  },
  labels: {
    title: "Puesto",
    employer: "Empresa",
    dates: "Periodo",
    duties: "Funciones",
    email: "Correo",
    phone: "Teléfono",
    born: "Fecha de nacimiento",
  },
  documentTitle: "Currículum vítae",
  months: items("enero; febrero; marzo; abril; mayo; junio; julio; agosto; septiembre; octubre; noviembre; diciembre"),
  present: items("actualidad; Presente; hoy; Actualmente"),
  since: "desde",
  until: "a",
  at: "en",
  languages: { en: "Inglés", es: "Español", de: "Alemán", fr: "Francés" },
  fluencies: { A2: "básico", B1: "intermedio", C1: "avanzado", native: "nativo" },
  interests: items("Senderismo; Coro; Ajedrez; Fútbol sala; Repostería"),
  notice: "Currículum inventado. Esta persona no existe.",
};

import { type Columns, headerKey } from "../../tables/header.ts";

const names = (list: string) => ({ aliases: list.split(/,\s+/) });

/** What a feed can say of a job, with the headers that each goes by in English, Spanish and German. */
export const COLUMNS = {
  title: {
    ...names(`business title, job title, posting title, position title, position, job name, role, vacancy, título, puesto, cargo,
      título del puesto, nombre del puesto, vacante, oferta, titel, stellentitel, stellenbezeichnung, jobtitel, stelle, job, name`),
    required: true,
  },
  id: names(`job id, posting id, requisition id, req id, job number, reference, ref, identificador, referencia, id oferta,
    kennziffer, referenznummer, stellen id`),
  description:
    names(`job description, description html, full description, job summary, summary, content, body, text, details,
    descripción, descripción del puesto, detalle, beschreibung, stellenbeschreibung, anzeigentext`),
  duties: names(
    "responsibilities, job responsibilities, tasks, funciones, tareas, responsabilidades, aufgaben, tätigkeiten",
  ),
  requirements:
    names(`job requirements, qualifications, required qualifications, minimum qualifications, minimum requirements,
    requisitos, requisitos mínimos, perfil, anforderungen, profil, qualifikationen, voraussetzungen`),
  skills: names("required skills, key skills, conocimientos, habilidades, competencias, kenntnisse"),
  education: names("education requirements, degree, estudios, estudios mínimos, titulación, formación, abschluss"),
  preferred: names(`preferred skills, preferred qualifications, nice to have, desired skills, se valora, valorable,
    requisitos deseados, wünschenswert`),
  eligibility: names(
    "minimum qual requirements, minimum qualification requirements, requisitos de acceso, zugangsvoraussetzungen",
  ),
  conditions: names("residency requirement, work authorization"),
  benefits: names("job benefits, we offer, additional information, se ofrece, beneficios, wir bieten"),
  experience: names("years of experience, min years, experiencia, experiencia mínima, berufserfahrung"),
  employer: names(
    "company, company name, agency, organization, organisation, empresa, empleador, arbeitgeber, unternehmen, firma",
  ),
  industry: names("sector, branche"),
  place:
    names(`location, work location, job location, city, localidad, ubicación, ciudad, municipio, población, lugar, ort,
    arbeitsort, standort, stadt`),
  region: names("state, province, provincia, bundesland"),
  remote: names("workplace type, work mode, is remote, teletrabajo, modalidad, remoto, homeoffice, arbeitsmodell"),
  hours: names("full-time/part-time indicator, employment type, job type, work type, jornada, arbeitszeit"),
  contract: names("contract type, contrato, tipo de contrato, vertragsart, anstellungsart, befristung"),
  pay: names("salary, salary range, compensation, wage, salario, sueldo, retribución, gehalt, vergütung, lohn"),
  payMin:
    names(`salary range from, salary from, salary min, min salary, minimum salary, pay from, salario mínimo, salario desde,
    salario min, gehalt von, gehalt min, mindestgehalt`),
  payMax:
    names(`salary range to, salary to, salary max, max salary, maximum salary, pay to, salario máximo, salario hasta,
    salario max, gehalt bis, gehalt max`),
  payPeriod: names("salary frequency, salary period, pay frequency, period, periodo, periodicidad, zeitraum"),
  currency: names("salary currency, moneda, währung"),
  closes:
    names(`post until, closing date, close date, deadline, application deadline, valid through, expires, expiry date,
    fecha límite, fecha de cierre, fecha cierre, plazo, bewerbungsfrist, bewerbungsschluss, gültig bis`),
  status: names("job status, estado"),
  url: names("apply url, application url, apply link, job url, link, enlace, enlace al contenido, bewerbungslink"),
} as const satisfies Columns;

export type Column = keyof typeof COLUMNS;

/** One posting as a feed gives it. Every source comes down to this, so all are read alike. Text may be HTML. */
export type Ad = Partial<Record<Exclude<Column, "payMin" | "payMax">, string>> & { payMin?: number; payMax?: number };

const BY_HEADER = new Map(
  Object.entries(COLUMNS)
    .reverse()
    .flatMap(([column, { aliases }]) =>
      [column, ...aliases].map((name) => [headerKey(name), column as Column] as const),
    ),
);

export const columnNamed = (header: string): Column | undefined => BY_HEADER.get(headerKey(header));

import type { JobWords } from "./words.ts";

export const es: JobWords = {
  headings: {
    minimum: "requisitos de acceso, requisitos de la convocatoria",
    conditions:
      "residencia (?:por|habitual), domicilio (?:proximo|cercano|en la zona), autonomo(?=\\W{0,2}$), disponibilidad",
    nice: "valorables?, se valora*, valoraremos, valoramos, deseables?, deseados?, meritos, un plus, suma puntos",
    noise: `ofrecen, se ofrece, ofrecemos, ofrece, oferta, beneficios, ventajas, salario, sueldo, retribucion, remuneracion, condiciones, para solicitar, solicitud(?:es)?,
      como (?:aplicar|postular*|inscribirse), candidaturas?, inscripcion, interesad[oa]s, contacto, proceso de seleccion, plazos?, informacion(?! sobre el puesto), enlaces?(?: relacionados)?,
      fuente, obtenida, procedente, igualdad, proteccion de datos, ubicacion, lugar, localidad, municipio, horario, jornada, contrato, duracion, convoca, cuerpo, plazas, acceso, por que`,
    must: `nivel formativo, requisitos?, requerimientos, se requiere, requerimos, requerid[oa]s?, imprescindibles?, se exige, se pide, pedimos, perfil, buscamos(?=\\W{0,2}$| en ti), necesitas, esperamos, aportas, sobre ti, titulacion, formacion, estudios,
      experiencia, conocimientos, competencias, habilidades, aptitudes, idiomas, cualificacion*`,
    duties:
      "funciones, tareas, responsabilidades, haras, mision, dia a dia, te encargaras, se encargara, actividades, cometidos?",
    role: "descripcion(?! de la empresa), (?:sobre el|datos del) puesto, resumen, el puesto",
    company: "sobre nosotros, quienes somos, acerca de, (?:la|nuestra) empresa, empleador, nuestro equipo",
    open: "observaciones, notas?, otros datos, otros(?=:)",
  },
  headingFillers: `nivel, nuestras, que, cuales, cual, te, tu, tus, su, sus, el, la, los, las, de, del, y, e, o, a, en, para, se, lo, son, seran, sera, nuestros?, puesto, trabajo, candidat[oa], persona, principales, minim[oa]s?, basic[oa]s, generales,
    especific[oa]s, tecnic[oa]s, laborales, laboral, profesional, academica, otros, otras, mas, adicional*, realizar, desempenar, desarrollar, modo, breve, convocadas, tambien, necesari[oa]s?`,
  labels: {
    title: "puesto(?: de trabajo| vacante)?, titulo del puesto, cargo, vacante, ocupacion",
    employer: "empresa, empleador, convoca, compania",
    place: "ubicacion, lugar(?: de trabajo)?, localidad, municipio, ciudad, poblacion, centro de trabajo, provincia",
    industry: "sector, industria",
    pay: "salario, sueldo, retribucion, remuneracion",
    closes: "plazo, fecha limite",
  },
  seeking:
    "se requieren(?= \\d), se requiere(?= \\d| una?(?:/a)? ), (?:buscamos|busca|necesitamos|necesitan?|precisan?|precisamos|seleccionamos|selecciona)(?: incorporar| contratar)?(?: a)?(?: una?(?:/a)?)?",
  afterTitle: "para, con, que, en, por",

  noise: `contratos (?:temporales|indefinidos|fijos), ambiente (?:agradable|dinamico|joven|familiar), a cargo de la empresa, cumplir (?:con )?los requisitos, contactar, en (?:el )?asunto, telf?, tfno?, si (?:tiene|tienes|estas|esta) interes*, normativa vigente para, consult(?:e|ar)(?: las| la| el| en)? (?:bases|convocatoria|archivo|enlace|oferta), (?:archivo|documento|enlace) adjunto, para cada (?:cuerpo|plaza|puesto), proporcionamos,
    si lo desea, ambiente de trabajo, buen ambiente, posibilidad(?:es)? de,  (?:enviar?|envia[rn]?os|envie|remitir|mandar|adjuntar|entregar|presentar) (?:el |su |tu |un |la )?(?:cv|c\\.v|curricul*|candidatura|solicitud), curriculum, interesad[oa]s, inscrib*, para (?:mas|ampliar) informacion,
    mas informacion, para participar, se ofrece, ofrecemos, oficina (?:virtual|de empleo), correo electronico, llamar al?, telefono \\d, boletin, informacion (?:obtenida|procedente), proteccion de datos personales,
    salario, sueldo, segun convenio, contrato (?:laboral |de trabajo )?(?:indefinido|temporal|fijo|de \\d|de sustitucion|de interinidad), jornada (?:completa|parcial|laboral), media jornada, oferta (?:n|num*|\\d+), ver (?:las )?bases, (?:en|segun) (?:las bases|la convocatoria), base (?:segunda|tercera|\\d)`,
  finePrint: `no obstante, se entendera, a estos efectos`,
  equality: `igualdad de (?:oportunidades|trato), sin distincion, independientemente de, no discrimina*`,
  boasts:
    "somos, nuestr[oa] (?:empresa|compania|mision|cliente), contamos con, fundada, empresa (?:lider|dedicada), con mas de, unete",
  work: `te encargaras, se encargara, encargad[oa] de, seras responsable, sera responsable, tu mision, funciones, tareas, trabajaras, [a-z]{3,20}aras, responsable de, para (?:realizar|trabajar|atender|cuidar|impartir|llevar|el cuidado|la atencion)`,
  tasks: `(?:realiz|gestion|elabor|supervis|coordin|prepar|revis|repar|control|apoy|colabor|organiz|planific|instal|limpi|cuid|ejecut)ar*,
    atender, mantener, dirigir, impartir, (?:realizacion|elaboracion|supervision|coordinacion|preparacion|reparacion|limpieza) de, el trabajo consist*`,
  having: `con (?:[a-z0-9]+ ){0,4}(?:experiencia|conocimientos?|titulacion|titulo|carnet?|permiso|formacion|certificado)`,
  candidates: `candidat[oa]s?, buscamos`,
  demands: `(?:es |sera |son )?(?:requisitos? )?(?:imprescindibles?|indispensables?|obligatori[oa]s?(?<!secundaria.obligatoria)), (?:es |sera )necesari[oa](?! que| para), (?<![a-z].)necesari[oa]s?, se (?:requieren?|exigen?|piden?), requerimos, (?:se precisa|se necesita)(?= (?:experiencia|titul*|carne*|permiso|formacion|tener|estar|conocimientos)),
    (?:debes?|deberas?|deben|deberan) (?:de )?(?:tener|poseer|contar con|estar|acreditar|disponer de|aportar), requisitos?, con(?= (?:\\d+ (?:anos?|meses) de exp|experiencia|titulacion|carne*|permiso de|conocimientos|formacion en|master|certificado|vehiculo))`,
  wishes: `(?:es |seria )?conveniente, seria de (?:gran )?ayuda, se valora(?:ra|n|ran|ria)?(?: (?:muy )?positivamente)?, valora(?:re)?mos(?: positivamente)?, (?:es |sera )?(?:muy )?(?:valorables?|deseables?|recomendable|aconsejable), (?:es |sera |seria )?un plus, preferibles?, preferiblemente, preferentemente, a ser posible, idealmente, a valorar`,
  preferably: "preferiblemente, preferentemente, a ser posible, idealmente, valorandose",
  waivers:
    "no (?:es |sera |son |siendo )?(?:necesari[oa]s?|imprescindibles?|obligatori[oa]|excluyente|requerid[oa]), no se (?:requiere|necesita|exige|precisa|pide), sin experiencia, no hace falta, sin estudios",
  openers: `(?:experiencia|conocimientos?) (?:[a-z]+ )?(?:en|de|con|como), experiencia (?:minima|previa|demostrable|\\d+), formacion (?:en|de|profesional), especializad[oa] en, certificado de, dominio de, manejo de(?= (?:office|excel|programas|herramientas)), (?:alto |buen )?nivel (?:[a-z]+ )?de, capacidad (?:de|para), carnet?, permiso de conduc*,
    titulacion, titulo de, estar en posesion, disponibilidad, vehiculo propio, [abc][12] (?:de|en)`,

  conditions: `domicilio (?:proximo|cerca*), (?:estar|permanecer|trabajar) de pie, (?:levantar|cargar) pesos?, provincia, inscrit[oa]s? (?:en|como), misma (?:zona|localidad), disponibilidad, disponible, disposicion (?:a|para), dispuest[oa], incorporacion inmediata, turnos?, fines de semana, festivos, guardias, viajar, movilidad geografica, (?:vehiculo|coche|transporte) propio, (?:disponer de|con|y) (?:vehiculo|coche), vehiculo(?=\\W{0,2}$),
    residencia (?:en|cerca*|proxima|habitual), residir, residentes? en, vivir en, empadronad*, permiso de (?:trabajo|residencia), papeles en regla, documentacion en regla, antecedentes penales, delitos (?:de naturaleza )?sexual*, referencias, informes(?=\\W{0,2}$),
    desemplead*, demandantes? de empleo, garantia juvenil, (?:alta (?:como|de|en)|ser) autonom*, (?:forma|condicion) fisica, flexibilidad horaria`,
  softSkills: `comunicacion(?! (?:corporativa|interna|digital|audiovisual)), comunicativ*, en equipo, proactiv*, iniciativa, dinamic[oa]s?, dinamismo, responsab(?:le|les|ilidad)(?! de| civil| social), seri[oa]s?, seriedad, puntual*, compromiso, comprometid*, motiva*, ganas, ilusion, pasion, actitud,
    flexib*, adapta*, autonomia, autonom[oa], organizad[oa]s?, organizacion(?! de), organizativ*, metodic*, resolutiv*, resolucion de (?:problemas|conflictos), empat*, don de gentes, trato, amab*, orientacion (?:a|al), orientad[oa], detalle, presion, creativ*, polivalen*, aprend*, vocacion,
    habilidades (?:sociales|interpersonales), analitic[oa](?! web), interes, entusias*, paciencia, discrecion, rigor*, eficien*, agilidad, rapid*, trabajadora?(?! social), implica*, positiv[oa], exigencia, persona`,
  abilities: "capacidad(?:es)?, capaz, habilidad para, persona, ganas, interes, acostumbrad*",
  licences:
    "carnet?s?, carnes?(?= de| [bc]), permisos?, licencias?, certificad[oa]s?, certificacion(?:es)?, colegiacion, colegiad[oa], habilitacion, acreditacion, tarjeta, cap",
  drivingLicences: "(?:carnet?|permiso|licencia) (?:de )?(?:conduc*|(?:tipo |clase )?b1?)",
  heavyVehicles: "c1?(?: ?\\+ ?e)?, ce, d1?, cap, camion*, trailer, autobus, adr",

  and: "y, e(?= h?i), asi como, ademas de, junto con",
  or: "y ?/ ?o, o, u, o bien",
  examples:
    "tales como, por ejemplo, p\\. ?ej\\.?, ej\\., tipo(?= [a-z]{3}), (?:alguno|alguna|uno|una) de(?: l[oa]s siguientes)?",
  parts:
    "particularmente, incluyendo, incluid[oa]s?, especialmente, en especial, principalmente, en particular, sobre todo, concretamente",
  frames: `(?:experiencia|conocimientos?|formacion|especializacion|especialidad|habilidad(?:es)?|destreza|soltura|trayectoria|nociones)(?: (?:previa|minima|laboral|profesional|demostrable|demostrada|acreditada|acreditable|contrastada|avanzados?|basic[oa]s?|solidos|especifica|amplios|altos?|medios?|practica))?
    (?:en|de|del|con|como|sobre), (?:dominio|manejo|uso|nivel(?: [a-z]+)?) (?:de|del|en|con), experiencia(?= [a-z]+ndo\\b), capacidad (?:de|para), familiaridad con, familiarizad[oa] con, (?:estar )?en posesion del?, (?:en )?el (?:area|ambito|campo) del?, (?:titulacion|titulo|curso) (?:oficial )?(?:de|en)`,
  tails:
    "con soltura, siendo, para, que, donde, cuando, si, pero, aunque, a fin de, con el fin de, en vigor, vigente, a nivel (?:de )?usuario, segun, durante, expedid[oa], homologad[oa], o superior, sera, es, de al menos, al menos",
  prepositions: "en, con, a, al, por, sobre, mediante, dentro de, entre, relacionad[oa]s? con",
  negations: `no, sin, salvo, excepto`,
  leading: `relacionad[oa]s? con, candidaturas, ramas?(?: de)?, areas?(?: de)?, campo, usuari[oa](?:/a)?, siendo, nivel(?: usuario| medio)?, que, cuentes, titulacion(?: de| en)?, titulo de, el, la, los, las, lo, un, una, unos, unas, y, e, o, u, de, del, en, con, como, a, al, se, su, sus, otr[oa]s?, algun*, tener, poseer, aportar, acreditar, contar con, disponer del?, estar, ser, saber, tienes, tengas?, muy, buen[oa]?s?, alt[oa]s?, ampli[oa]s?, solid[oa]s?, gran, excelentes?,
    minim[oa]s?, al menos, mas de, previa, demostrable, demostrada, acreditada, contrastada, laboral, profesional, avanzad[oa]s?, basic[oa]s?, tambien, ademas, experiencia, conocimientos?, necesari[oa]s?, diferentes, distint[oa]s, todo tipo de`,
  trailing:
    "y, e, o, u, de, del, en, con, a, al, el, la, un, una, etc\\.?, avanzad[oa]s?, basic[oa]s?, medio, alto, nivel, usuario, demostrable, minim[oa], previa, similar(?:es)?, afin(?:es)?, equivalentes?, necesari[oa]s?, requerid[oa]s?, experiencia, correspondiente",
  verbs:
    "(?:trabaj|realiz|utiliz|us|manej|desarroll|desempen)(?:ar|ando)(?: con| en| como)?, (?:el )?(?:manejo|uso) del?, (?:puestos?|tareas|trabajos?|labores|funciones|sector|herramientas|programas) (?:de|del|como), sector, entornos?",
  suffixes: "",
  vague: `fuertes?, conocimientos? tecnicos?, tecnicos, suficiente, relevante, caso, disponer, titulaciones, comparable, [abc][12], \\d+, bilingue, cuentes, conversacion, experiencia, conocimientos?, puestos?, trabajos?, tareas, funciones, sector(?:es)?, areas?, ramas?, ambitos?, campo, similar(?:es)?, afin(?:es)?, equivalentes?, relacionad[oa]s?, mism[oa]s?, otr[oa]s?, etc, anos?, meses, nivel(?:es)?, hablado, escrito, oral, hablar, idiomas?, lengua,
    herramientas, programas, sistemas, titulacion, titulo, formacion, estudios, oficial, superior, minim[oa]s?, requisitos?, descrit[oa]s, ofertado, indicad[oa]s?, anterior*, categoria, profesion, oficio, ocupacion, tanto, no, tipo, clase, ello, candidat[oa]s?, especifica, homologacion`,
  vagueAlone: `manejo, uso, gestion, control, inicio, procesos, metodos, atencion, cuidado, plantas, equipos?, personas`,
  broad: `diseno, planificacion, analisis, desarrollo, organizacion, coordinacion, seguimiento, elaboracion, preparacion, calidad, seguridad, administracion, informes`,
  adjectives: "[a-z]{2,20}(?:iv[oa]s?|ic[oa]s?|ales|ial|ral), civil, fiscal, contable",
  capitalisesNouns: false,
  adjectivesFollow: true,

  numbers: "un[oa]? dos tres cuatro cinco seis siete ocho nueve diez once doce".split(" "),
  years: "anos?",
  months: "mes(?:es)?",
  to: "a, y, o, hasta",
  atLeast: "desde, a partir de, minimo",
  atMost: "hasta, maximo(?: de)?, menos de(?<!al.menos.de)",
  someYears: { 2: "varios anos" },
  experience: "experiencia, trayectoria",
  notExperience: "de formacion, de (?:edad|contrato|duracion|antiguedad|carne*), prorrogables?, cumplidos",
  lately: `mayores de, menores de, ultimos, cada, primeros`,
  ofWhich: "de (?:ellos|los cuales|estos)",
  using: "con, usando, utilizando",
  sameRole:
    "(?:puestos?|posicion(?:es)?|funciones|tareas|trabajos?|cargos?) (?:similar(?:es)?|ofertado|descrit[oa]s?), (?:el|mismo) puesto(?! de), la ocupacion, el oficio",
  besides: `ademas del?, aparte del?, distinto del?`,
  related: "afin, similar, equivalente, relacionad[oa]",
  anyField: "cualquier (?:rama|disciplina|especialidad)",

  pay: "salario, salarial, sueldo, retribucion, remuneracion, brutos?, netos?, sba",
  notPay: "bonus, presupuesto, facturacion, millones, dietas?, ayuda, tasas?, alquiler, alojamiento, plus, subvencion",
  periods: {
    hour: "hora, horas",
    day: "dia, diarios?",
    week: "semana, semanal*",
    month: "mes, mensual*",
    year: "ano, anual*, sba, b/a",
  },
  remote: {
    hybrid: "hibrid[oa], semipresencial, teletrabajo parcial, \\d dias? de teletrabajo",
    onsite: "presencial, sin teletrabajo",
    remote: "teletrabajo, (?:en|100%|trabajo) remoto, remoto(?= ?[,.;()|/-]|$), a distancia",
  },
  hours: {
    "full-time": "(?:jornada|tiempo)(?: laboral)?:? complet[oa]",
    "part-time": "(?:jornada|tiempo)(?: laboral)?:? parcial, media jornada",
  },
  contracts: {
    internship: "(?:en|de) practicas, becari[oa], beca, contrato formativo",
    freelance: "contrato mercantil, (?:como|regimen de|profesional) autonom[oa]s?",
    temporary:
      "temporal(?<!trabajo.temporal), sustitucion, interinidad, eventual, duracion determinada, obra y servicio, contrato de \\d+ meses",
    permanent: "indefinid[oa], contrato fijo, puesto fijo",
  },
  closes: "fecha (?:limite|de cierre|fin), plazo(?! de ejecucion), (?:solicitudes|candidaturas|inscripcion*) hasta",
  beforeName: `sra?\\.?, senora?, don, dona, dna\\.?, dra?\\.?, contacto:?, contactar con, preguntar? por, atencion de, reportando a, dirigid[oa] por`,
  apply: "inscri*, solicit*, candidatura, postul*",

  traitDemands: {
    age: `edad(?:es)?\\W{1,4}(?:[a-z]+ ){0,3}\\d\\d, \\d\\d anos (?:de edad|cumplidos), (?:menor|mayor)(?:es)? de (?:\\d\\d|edad)(?<!(?:con|a|de).(?:menor|mayor)es.de.(?:edad|\\d\\d)), (?:entre|de) (?:1[6-9]|[2-6]\\d) (?:y|a) [2-6]\\d anos(?! de exp), (?:persona|gente|chic[oa]|candidat[oa])s? joven*, limite de edad`,
    sex: "(?:solo|solamente|preferiblemente|preferentemente|ser|busca|buscamos|necesita|precisa) (?:una? )?(?:mujer(?:es)?|hombres?|varon(?:es)?|chic[oa]s?|senor(?:it)?as?)(?! ?(?:/|[ou] )), sexo:? (?:masculino|femenino|mujer|hombre)",
    religion:
      "(?:ser|solo) (?:catolic|cristian|musulman|judi)*, (?:religion|fe) (?:catolica|cristiana|musulmana), catolic[oa] practicante",
    origin:
      "nacionalidad, ciudadan(?:ia|[oa]s?) (?:de la |de un )?(?:ue|europe*|espanol*|comunitari*|union|pais), (?:no|abstenerse) extranjer*, solo espanol[ae]s, de raza, nacid[oa]s? en",
    "family status":
      "estado civil, sin (?:hijos|cargas familiares), (?:ser|estar) (?:solter|casad)[oa], no (?:estar )?embarazada",
    health:
      "(?<!(?:personas|ninos|ninas|usuarios|alumnos|adultos|menores|mayores|jovenes|mujeres).)con discapacidad, (?:certificado|grado|tener|sin) (?:de |una )?(?:discapacidad|minusvalia), (?:discapacidad|minusvalia) (?:reconocida|igual|superior|minima|del? \\d\\d), buena salud, no padecer, no fumador*",
    "sexual orientation": "ser heterosexual",
    appearance: "buena (?:presencia|imagen|apariencia), (?:estatura|altura) minima, fisico agradable",
    politics: "(?:no|sin) (?:estar )?afilia(?:d[oa]|cion) (?:a (?:un )?)?sindica*",
  },
  traits: {
    age: "edad, joven, jovenes, fecha de nacimiento",
    sex: "sexo, genero, mujer(?:es)?, hombres?, varon(?:es)?, chic[oa]s?, senor(?:it)?as?, masculino, femenino",
    religion: "catolic[oa]s?, cristian[oa]s?, musulman*, judi[oa]s?, ate[oa]s?",
    origin: "raza, etnia, extranjer[oa]s?, inmigrantes?, gitan[oa]s?",
    "family status": "solter[oa]s?, casad[oa]s?, divorciad[oa]s?, embarazadas?, embarazo, madres?",
    health: "discapacidad, discapacitad[oa]s?, san[oa]",
    "sexual orientation": "orientacion sexual, lesbiana",
    appearance: "atractiv[oa], guap[oa], delgad[oa]",
    politics: "ideologia, afiliacion (?:politica|sindical)",
  },
  traitsInTitles: "joven(?:es)?, chic[oa]s?, senor(?:it)?as?, mujer(?:es)?",
  served: `pacientes?, clientes?, nin[oa]s?, alumn(?:ado|os), usuari[oa]s, residentes, familias?, victimas, colectivos?, cuidar, cuidado de, atender, atencion a, (?:trabaj*|experiencia) con`,
  persons:
    "una?, el, la, y, o, no, solo, ser, debe, preferiblemente, preferentemente, imprescindible, personas?, candidat[oa]s?, dinamic[oa], se, busca, requiere, valorara",
};

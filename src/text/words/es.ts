import type { Words } from "./words.ts";

export const es: Words = {
  stop: `el la los las un una unos unas y e o u de del al en con por para como que se su sus es fue lo le les mi mis
    ella ellas ellos elle este esta estos estas entre sobre desde hasta muy mas asi nuestro nuestra tu tus sr sra
    srta dona`,
  and: "y",
  genderedWords: `jefa:jefe jefas:jefes jueza:juez actriz:actor alcaldesa:alcalde moza:mozo mozas:mozos socia:socio
    sastra:sastre aprendiza:aprendiz concejala:concejal oficiala:oficial bedela:bedel nina:nino duena:dueno
    poetisa:poeta consulesa:consul modisto:modista rea:reo ama:amo monja:monje arbitra:arbitro pedicura:pedicuro
    manicura:manicuro dramaturga:dramaturgo nocturna:nocturno capellana:capellan fiscala:fiscal segunda:segundo
    primer:primero crediticia:crediticio marino:marin`,
  genderedEndings: `era:ero eras:eros ora:or oras:ores ada:ado adas:ados ida:ido idas:idos ica:ico icas:icos iva:ivo
    ivas:ivos aria:ario arias:arios oria:orio loga:logo logas:logos goga:gogo grafa:grafo noma:nomo tecta:tecto
    jana:jano sana:sano iana:iano lana:lano tana:tan dina:dino lina:lino rina:rin sina:sino enta:ente entas:entes
    anta:ante erta:erto estra:estro istra:istro osa:oso osas:osos ona:on lota:loto fata:fato rita:rito sofa:sofo
    umna:umno erna:erno data:dato esa:es ila:ilo ola:ol ana:ano ina:ino ima:imo cta:cto`,
  umlautedFeminines: "",
  ungendered: `venta ventas cuenta cuentas renta planta persona zona hora horas mesa empresa canada lambda america
    armada opera camera camara era visa grafana kibana asana china metadata cola fedora aurora`,
};

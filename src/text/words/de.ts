import type { Words } from "./words.ts";

export const de: Words = {
  stop: `der die das den dem des ein eine einer eines einem einen und oder im am an auf aus bei beim mit von vom zu zum
    zur fur uber unter nach als ist sind wird werden sowie bzw auch durch ich wir du sie er ihr ihre ihrer ihren
    ihrem ihres ihm ihn sein seine seiner seinen seinem seines mein meine meiner unser unsere dein deine herr frau`,
  and: "und",
  genderedWords: `krankenschwester:krankenpfleger kinderkrankenschwester:kinderkrankenpfleger friseuse:friseur
    entbindungspfleger:hebamme putzfrau:putzmann zimmermadchen:roomboy tagesmutter:tagesvater erster:erste
    zweiter:zweite mobiler:mobile privater:private souffleuse:souffleur`,
  genderedEndings: `erin:er istin:ist entin:ent antin:ant andin:and eurin:eur orin:or login:loge gogin:goge arin:ar
    arztin:arzt waltin:walt wirtin:wirt kochin:koch chefin:chef beamtin:beamte beamter:beamte ektin:ekt eutin:eut
    grafin:graf graphin:graph nomin:nom otin:ot botin:bote atin:at pertin:perte gehilfin:gehilfe urgin:urg padin:pade
    wartin:wart miedin:mied vogtin:vogt lotsin:lotse sellin:selle sophin:soph alin:al ionin:ion frau:mann
    frauen:manner schwester:pfleger angestellter:angestellte beauftragter:beauftragte bildender:bildende
    vorsitzender:vorsitzende sachverstandiger:sachverstandige studierender:studierende verantwortlicher:verantwortliche
    bediensteter:bedienstete beschaftigter:beschaftigte bevollmachtigter:bevollmachtigte ischer:ische licher:liche
    ierter:ierte prufter:prufte leitender:leitende tretender:tretende kannter:kannte lernter:lernte ahrener:ahrene
    standiger:standige freier:freie aler:ale zieller:zielle ystin:yst athin:ath tivin:tiv autin:aut rosin:rose dekanin:dekan
    kapitanin:kapitan metzin:metz konsulin:konsul mundin:mund steuerer:steuer olsterer:olster kletterer:kletter
    lieferer:liefer zimmerer:zimmer metallurge:metallurg stewardess:steward horiger:horige ordneter:ordnete
    freiter:freite kundiger:kundige`,
  umlautedFeminines: "arzt koch anwalt rat bauer",
  ungendered: `login latin berlin plugin kotlin dealer wholesaler sealer healer maler fischer scaler autoscaler`,
};

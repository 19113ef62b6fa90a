import type { JobWords } from "./words.ts";

export const en: JobWords = {
  headings: {
    minimum: "minimum qual requirements, minimum qualification requirements, qualification requirements, eligibility",
    conditions:
      "presence (?:required|at|in), free movement, residency, work authorization, physical (?:demands|requirements|activities), (?:physical/)?environmental factors",
    nice: `preferred, preferences?, desired(?! candidate), desirable, nice to haves?, good to have, bonus (?:points|skills|qualifications|if),
      plus(?:es|ses)?, an? (?:advantage|asset), would be (?:great|nice), even better, stand out, optional, assets`,
    noise: `attached (?:document|file), benefits, perks, (?:we|company) offers?, offered, offer, we provide, in it for you, you(?:'ll| will)? get, compensation, salary,
      pay, rewards, (?:how )?to apply, apply, applications?, (?:hiring|interview|selection|recruitment) process, next steps, to expect, contact,
      equal (?:employment )?opportunit*, eeo, diversity, equity, accommodations?, disclaimer, privacy (?:notice|policy),
      (?:further|more) information, locations?, work ?place, place of work, hours, schedule, shifts?, duration,
      start date, (?:working|work|employment) (?:conditions|environment), conditions, loan forgiveness,
      remote work, flexible work, assignment levels?(?: [iv]+)?, probation*, why (?:join|work|you|us|choose), fees,
      55 a program, civil service, (?:job|employment|contract) type, reports to, department, deadline, closing date, similar jobs, share this job`,
    must: `requirements?, required, qualifications?, skills?, skill ?set, competenc(?:ies|es|y), must haves?, (?:your|candidate|ideal) profile,
      profile, person specification, about you, who you are, you are, you(?:'ll| will)? (?:need|bring|have), you (?:should|must)(?: have| bring)?,
      (?:we are|we're) looking for, we (?:need|expect|look for|require), (?:ideal|successful|desired) candidates?(?! will:?$), experience, education,
      knowledge, abilities, expertise, licen[sc]es?, licensure, certifications?, languages, prerequisites, criteria, good fit, it takes,
      candidates? (?:must|should), attributes, essentials?(?! (?:job |duties|functions))`,
    duties: `responsibilit(?:y|ies), responsible for, duties, tasks, (?:essential|job|key|main) functions, functions, accountabilities,
      you(?:'ll| will)(?: be)?(?: do| doing| work on| working on)?, day to day, a typical day, your (?:impact|mission|role|job|day), scope of work,
      will(?=:)`,
    role: `(?:the|this) (?:role|job|position|opportunity), (?:job|role|position) (?:summary|description|overview|purpose|details),
      summary, overview, description`,
    company: `the team you'll work with, about, who we are, (?:company|agency|program|division) (?:overview|description|profile|summary), employer, our (?:story|mission|values|culture|team|company),
      the (?:company|agency|division|bureau|team|office), your team, life at`,
    open: "notes?, (?:additional|other|general) information",
  },
  headingFillers: `secondary, with, behaviou?rs, &, list, following, we, about, what, who, how, the, this, our, your, and, or, of, for, to, a, an, is, are, us, you, it, job, key, main, core, primary, major,
    specific, general, additional, other, basic, minimum, technical, professional, personal, soft, work, role, position, applicant, candidate,
    details, method, instructions, statement, range, include, includes, what's, special, important, please, educational, typical, examples, computer`,
  labels: {
    title: "(?:job|business|position) title, title, position, job position, role, vacancy",
    employer: "employer, company(?: name)?, organi[sz]ation, agency",
    place: "(?:work |job |office )?locations?, place of work, work ?place, based in, city",
    industry: "industry, sector",
    pay: "salary(?: range)?, pay(?: range| rate)?, compensation, wage, rate",
    closes: "closing date, deadline, post until",
  },
  seeking:
    "(?:seeking|seeks|looking for|hiring|recruiting|searching for|looking to hire)(?: for)? an?, for the (?:role|position|post) of",
  afterTitle: "to, who, with, for, that, at, in, on",

  noise: `(?:training|accommodation|housing|meals|transport|uniforms?|equipment) (?:is |are |will be )?(?:provided|included), gross (?:salary|pay), per annum, ^offers?(?= [a-z]+s\\b),
    (?:recruitment|selection|interview) process (?:for this|involves|consists|will), \\d+ hours? (?:work |working )?week, have (?:the|an?) (?:[a-z]+ )?(?:opportunity|chance), employees applying, current (?:[a-z]+ )?employees, for (?:a )?(?:transfer|promotion), ^\\d\\d?:\\d\\d, as per, applicants are responsible, please read, explore careers, considered for (?:an interview|appointment), to be considered, is a hybrid, is located, position is (?:open|based|located|eligible),
    (?:see|in) (?:the )?attach*, (?:do|does|will) not (?:provide|offer) sponsor*, appointments? (?:are|is) subject, apply(?= (?:via|using|directly)), 
    (?:submit|send|email|upload|attach|include|provide|forward|indicate)(?: us| in| with)? (?:a |an |your |their |the |this )?(?:[a-z]+ )?(?:resumes?|cvs?|cover letters?|applications?|copy),
    cover letters?, to apply, apply (?:now|online|at|via|here|today|through|by|for this), please (?:visit|note|contact|see|review|go|click|call|apply|indicate|be),
    click, for (?:more|further|additional) (?:information|details), will be (?:contacted|considered for an interview), no phone calls, we offer,
    401 ?\\(?k\\)?, paid (?:time off|holidays|leave|vacation), (?:health|dental|vision|life) (?:and [a-z]+ )?insurance(?! (?:claims|industry|billing|plans|experience)),
    competitive (?:salary|pay|compensation|benefits), (?:salary|pay) (?:range|is|will|of), benefits (?:package|include), loan forgiveness, 55 a,
    civil service (?:title|list|status|exam*), (?:permanent|permanently|provisional*) (?:in|serving), open competitive, exam (?:no|number), job id,
    (?:may|can|will|cannot) (?:not )?(?:be )?substitut*, equivalent to \\W{0,3}\\d, described (?:in \\W{0,3}\\d|above), assignment level, semester credits (?:from|for|may),
    (?:duration|length) of (?:this |their |your )?employment, probationary, subject to (?:oversight|omb|budget), work from home, days? (?:per|a) week,
    (?:duties|tasks|projects) as (?:assigned|needed|required|directed|requested), sponsor*(?: for)? (?:a |work )?visas?, visa sponsorship, selective certification,
    there are (?:no|certain), all rights reserved, cookies? (?:policy|settings)`,
  finePrint: `if you, however, where, to be (?:assigned|eligible), substitut*, equivalent to \\W{0,3}\\d, (?:is|are) not acceptable, credited, prorated, maintain*, remain,
    assignment levels?, each \\d+, of (?:this|the) experience, will not be, there are, conditioned upon, combination of, education and/or experience`,
  equality: `equal (?:employment )?opportunit(?:y|ies)(?! (?:laws?|investigations?|compliance|complaints?)), without regard to, regardless of, affirmative action (?:employer|plan),
    reasonable accommodations? (?:to|for|are|is|will|may), protected (?:by|veteran|status|class|characteristic), discriminat* (?:and harassment )?(?:against|based|on the basis), encouraged to apply`,
  boasts: `the company, this is an?, (?:the|our|this) (?:[a-z']{1,30} ){0,6}(?:department|bureau|office|agency|division|unit|company|program|administration|authority|board|commission)(?: of(?: [a-z&]{1,30}){1,5})?(?: \\([a-z&]{1,30}\\))?
    (?:is|was|has|works|provides|serves|plans|oversees|manages|supports|promotes|protects|operates|consists|employs|offers), led by, created in, we(?:'re| are)(?! (?:currently |now |actively )?(?:seeking|looking|hiring|recruiting|searching|inviting)), we (?:have|believe|value|pride|provide|serve|strive|foster|welcome|encourage),
    our (?:company|mission|vision|values|culture|clients?|team is|people|employees), founded, established in, headquartered, join (?:us|our|the), with over`,
  work: `you(?:'ll| will), your (?:role|job|work|tasks?), the (?:[a-z]+\\)? ){1,5}(?:will|shall)(?! (?:not|receive|be (?:required|eligible|subject|finger|considered|paid|offered)*)), (?:this|the) (?:role|position|job|post)(?! is (?:based|located|open|eligible|only)), (?:be|is) responsible for, responsibilities, duties,
    (?:candidate|incumbent|hire|manager|director|analyst|specialist|coordinator|engineer|assistant|associate|supervisor|officer|attorney|intern|lead) (?:will|shall),
    under (?:the )?(?:[a-z]+ )?(?:supervision|direction|guidance), reporting to, (?:seeking|seeks|looking for|hiring|recruiting) an?`,
  tasks: `(?:will (?:also )?(?:be )?)?(?:assist|manag|coordinat|perform|prepar|review|conduct|develop|maintain|supervis|oversee|provid|ensur|
    analy[sz]|monitor|design|lead|serv|support|collaborat|creat|implement|evaluat|inspect|operat|install|repair|draft|
    train|respond|handl|participat|identif|track|updat|direct|plan|build|answer|deliver|clean|process)(?:e?s?|ing|y|ies)(?! (?:experience|skills?|knowledge|of|is|are|degree))`,
  having: `(?<=with.)(?=(?:[a-z0-9+]{1,30},? ){0,5}(?:experience|knowledge|expertise|background|skills|degree|licen[sc]e|certification|years))[a-z0-9]+, (?<=who.(?:has|knows).)[a-z0-9]+`,
  candidates: `candidates?, applicants?, you`,
  demands: `(?:the |an? |our |all )?(?:ideal |successful |selected |qualified |right |preferred |strong )?(?:candidates?|applicants?|individuals?|incumbents?)(?: for this (?:role|position))?
    (?:(?:must|should|needs? to|will need to|(?:is|are) (?:required|expected) to) (?:also )?(?:have|possess|hold|be(?! (?:sub|rec|perm|serv|aware|made)*)|demonstrate|bring|meet|know)|
    (?:will |would )?(?:also )?(?:have(?! (?:the opp|an opp|to|a chance|access|direct resp|been|worked for)*)|has(?! been)|possess*|brings?)),
    ideal candidates? (?:is|will be|would be)(?! resp), you (?:must|should|need to|will need to|'ll need to) (?:have|hold|possess|be), you(?:'ll| will)? need(?! to),
    must (?:also )?(?:have|hold|possess|be(?= able| willing| licensed| certified| registered| fluent| proficient| a | an | available| eligible| authori)),
    (?:is|are) (?:also )?(?:required|essential|mandatory|necessary|a must|needed)(?! to| by| for (?:all|the (?!role|position|job)|[a-z]+ing )), (?<!(?:as|when|if|where|are|is|be).)required(?=[.),;]|$), a must, mandatory(?=[.)]|$),
    (?:role|position|job) requires, we (?:require|expect), (?:looking for|seeking|need) (?:someone|somebody|a person|people|candidates) (?:with|who has|who have)`,
  wishes: `as an? (?:competitive )?advantage, (?:could|would) be useful, (?:(?:is|are|would be|will be) )?(?:considered )?(?:an? )(?:big |huge |strong |definite |major |added |distinct )?(?:plus|bonus|advantage|asset)(?! (?:manage|of|class|struct)*),
    (?:(?:is|are|would be|will be) )?(?:also )?(?:strongly |highly |much )?(?:preferred|desirable|desired|advantageous|beneficial|helpful|preferable|preferential|welcome|appreciated|valued)(?= ?[.,;:)(]|$| but| for this| and),
    (?:is|are) plus(?:es)?, (?:nice|good) to have, optional(?=\\)), bonus points(?: for| if)?, preference (?:will be |is |may be )?(?:given )?(?:to|for)(?: (?:candidates|applicants|those|individuals))?(?: (?:with|who have))?,
    preferred candidates?, ideally, preferably`,
  preferably: "preferably, ideally, with (?:a )?preference for",
  waivers: `exempt from, may (?:also )?be (?:required|asked|expected) to, no (?:[a-z]+ ){0,3}requirements?, not (?:strictly )?(?:required|necessary|needed|essential|mandatory|a (?:must|condition|requirement)),
    no (?:[a-z]+ ){0,4}(?:is |are )?(?:required|needed|necessary), (?:do not|don't) need, no (?:prior |previous |formal )?(?:experience|education*)`,
  openers: `(?:experience (?:in|with|as|of|[a-z]+ing)|knowledge of|proficiency (?:in|with)|familiarity with|understanding of|ability to|expertise in), graduation from, possession of,
    (?:strong|excellent|good|outstanding|exceptional|solid|demonstrated|proven) (?:[a-z]+,? ){1,6}(?:skills|abilities), proficient (?:in|with), familiar with, fluent, fluency, able to, valid`,

  conditions: `physical (?:ability|condition), work (?:outside|outdoors), personal vehicle, readiness, language (?:in addition to|other than), (?:second|foreign|additional) language(?<!as.a.[a-z]+.language), bi ?lingual, fingerprint*, move to, commit to (?:a |at least )?(?:one|two|three|six|\\d+), willing*, availab(?:le|ility) (?:to|for|on|during), (?:ability|able) to (?:travel|lift|stand|sit|walk|climb|commute|relocate|pass|obtain|start), travel (?:up to|required|is|to|throughout|within),
    (?:night|evening|weekend|rotating|day|early|late|flexible) (?:shifts?|hours|schedule|work), shift work, weekends?, evenings, nights, overtime, on call, holidays,
    \\d+ ?(?:lbs?|pounds|kg), physical(?:ly)? (?:fit*|able|demand*|require*|stamina|activit*), (?:authori[sz]ed|eligible|right|authori[sz]ation|eligibility|permission) to work,
    work (?:permit|authori[sz]ation|visa), (?:background|criminal record|dbs|credit) (?:checks?|investigation|screening), drug (?:test*|screen*), security clearance, (?:secret|sci) clearance,
    residen(?:cy|ts?|ce) (?:is|of|in|within|require*), must (?:live|reside), relocat*, own (?:car|vehicle|transport*|tools), reliable transport*, references, vaccinat*,
    clean driving record, (?:currently )?enrolled, matriculation at, in all weather, prolonged, extended periods`,
  softSkills: `detail orientation, team member, detail orientated, influenc*, persua*, methodical, respectful, achieving results, (?:stakeholder|client|level) relationships, communicat*(?! (?:systems?|protocols?|networks?|strateg*|plans?|campaigns?|equipment)), interpersonal, team ?(?:work|player|oriented|spirit|environment|setting), (?:in|of|with|within|on) a team, collaborat*, cooperat*,
    independent*, self (?:start*|motivat*|direct*|driven|disciplin*|manag*|aware*), motivat*, enthusias*, passion*, eager*, curio*, proactiv*, initiative, flexib*, adaptab*, adapt(?:s|ive)?(?= to|$), reliab(?:le|ility)(?! engineer*), dependab*, punctual*,
    (?:to|for) details?, detail(?:ed)? (?:oriented|focused), organi[sz]ational(?! (?:dev|design|change|psych|behav)*), organi[sz]ed, organi[sz]ation(?= skills|$), time management, multi ?task*, prioriti[sz]*, priorities, deadlines?, pressure(?! (?:vessel|test|wash|system)*), fast paced,
    problem solv*, solv* (?:complex )?problems, critical(?:ly)? think*, think*, analytical(?! (?:chem|method|instrument|tool|model)*), judge?ment, decision making, integrity(?! test*), ethics?, honest*, discretion, tact*, diploma(?:cy|tic), confidential*,
    patien(?:ce), empath*, compassion*, friendly, courteous, positive, attitude, mindset, creativ(?:e|ity)(?! (?:suite|cloud|direct|writ)*), innovative, resilien*, resourceful*, energetic, energy(?=$), dynamic, driven, hard ?working,
    professional(?:ism| demeanor| manner), commit(?:ment|ted), dedicat*, desire, interest(?:ed)?, (?:quick|fast) learner, learn, listen(?:er|ing skills), rapport, (?:working|effective|positive|strong|build*|maintain*) relationships, people skills,
    verbal*, oral*(?! (?:surg|health|hyg)*), minimal supervision, results? oriented, goal oriented, (?:customer|client|service) (?:focus*|orient*), sense of, follow (?:through|instructions|directions), accura(?:cy|te), ownership, accountab*, ambigu*,
    work (?:well|effectively|efficiently), interact*(?! design), multiple (?:tasks|projects|assignments), autonom(?:y|ously), open minded, personality, humou?r, maturity, cultural (?:competenc*|sensitivity|humility), comfortable, thrives?`,
  abilities:
    "abilit(?:y|ies) to, able to, capab(?:le|ility) (?:of|to), capacity to, can, commitment to, passion*, interest in, desire to, comfort*, enjoy*, eager*, self",
  licences: `licen[sc](?:es?|ed|ure), certifi(?:cations?|cates?|ed), registration, accreditation, credentials?, chartered, permit, admission to(?: the)?, admitted to(?: the)?,
    (?:cscs|twic|osha \\d\\d) card`,
  drivingLicences: "driv(?:er'?s?'?|ing) licen[sc]e, licen[sc]e to drive",
  heavyVehicles: "cdl, commercial, hgv, lgv, pcv, (?:class|category|cat) (?:a|c|ce|c1|1|2)",

  and: "and, as well as, along with, plus(?= [a-z]), combined with, coupled with",
  or: "and ?/ ?or, or, either",
  examples: `such as,? but not limited to, such as, e\\.? ?g\\.?, for example, for instance, like, i\\.e\\.?, ex\\., (?:at least )?(?:one|any) (?:or more )?of(?: the following| these)?(?: areas| fields)?`,
  parts:
    "the following(?: [a-z]+){0,2}(?=:), includ(?:ing|es?)(?:,? but not limited to)?, incl\\., particularly, in particular, especially, specifically, namely, notably, with (?:an? )?(?:[a-z]+ )?(?:focus|emphasis) (?:on|in)",
  frames: `training/education in, education/training in, aptitude (?:with|for), knowledge (?:relevant|related) to, familiarity(?= [a-z]+ing\\b), success(?= [a-z]+ing\\b), (?:experienced?|expertise|background|proficiency|proficient|skills?|skilled|competenc[ey]|competent|fluency|versed|training|history|success|track record|exposure|familiarity|familiar|comfortable|comfort|adept|knowledgeable)
    (?:in|with|of|as|at|on|to|using|within|for), (?:knowledge|understanding|command|grasp|mastery|awareness|use) (?:of|in|about|on|with), experience(?= [a-z]+ing\\b),
    abilit(?:y|ies) (?:to|in), majoring in, confident in, literate(?: in| with)?, able to, capab(?:le|ility) (?:of|to), capacity to, know how to, (?:in )?the (?:areas?|fields?) of`,
  tails: `(?:with)?in the (?:last|past), in order to, so as to, so that, that, which, who, where, while, when, whether, if, but, to (?:ensure|support|drive|meet|achieve|improve|deliver|help|enable|inform|identify|solve|create|develop|build|manage|make|provide|produce|perform|analy[sz]e|track|be|both|all|a|an|the),
    (?:in|within|at|for) an?(?= (?:[a-z/]{1,30} ){0,4}(?:environment|setting|manner|capacity|organi[sz]ation|company|firm|context)), from an?, in good standing, issued by, valid in, in the state of, as (?:needed|required|appropriate|necessary|it|described|defined), approved by, related to the,
    at (?:the )?time of, by the time, within (?:\\d+|one|two|three|six), prior to, upon, subsequent to, (?:is|are|will|would|must|should|may), on behalf of, with (?:little|minimal|the goal), or (?:higher|above|later|more)`,
  prepositions:
    "for, with, in, across, to, on, within, at, from, through, using, by, into, under, between, among, related to, relating to, involving, regarding",
  negations: `not, no, without, other than, excluding, except`,
  leading: `pertinent, diverse, those with, ability as, practice as, strength in, literacy in, combined, speciali[sz]ed, we, profound, popular, addition, already, gained, provable, another, impactful, couple of, fulltime, (?:areas?|fields?) of, detailed(?= know| under), extensively, an?, the, and, or, of, in, with, as, to, on, at, for, both, all, any, some, its, their, your, our, you, other, various, several, multiple, one, more, at least, minimum(?: of)?, min\\.?, over, also, very, highly,
    strong, excellent, good, great, solid, sound, proven, proving, demonstrated, demonstrable, extensive, deep, in depth, thorough, broad, basic, general, advanced, expert(?: level)?, intermediate, working(?= know| under| exp| prof|$), practical, hands on,
    prior, previous, recent, relevant, related, significant, substantial, considerable, outstanding, exceptional, superior, effective(?:ly)?, successful(?:ly)?, comprehensive, fundamental, high level(?: of)?, progressive(?:ly)?, responsible,
    satisfactory, full time, part time, paid, professional(?! eng), direct(?! (?:mail|sales|marketing|care)), current(?:ly)?, valid, active(?! dir| list), unrestricted, appropriate, applicable, similar, comparable, equivalent, complex, modern, common, standard,
    have, has, having, holds?, possess*(?: of)?, be, being, is, are, must, should, will, brings?, demonstrates?, required, preferred, completed, completion of, (?:wide )?(?:range|variety) of, key, well, clearly, overall, total, additional, first(?= (?:prof|exp|work)), been, candidates?, applicants?, individuals?, someone, this, title of, performance of(?= [a-z])`,
  trailing: `generally, efforts, relevant, directly, creatively, and, or, of, in, with, as, to, for, an?, the, at, is, are, skills?, skill ?sets?, experience, expertise, knowledge, proficiency, background, abilit(?:y|ies), capabilities, required, preferred, essential, etc\\.?,
    (?:best )?practices, principles, concepts, techniques, methodologies, fundamentals, tools, technologies, environments?, settings?, roles?, positions?, fields?, capacity, related, level, professional, work(?<!(?:social|case|field|metal|youth|community|steel).work), effectively, efficiently, preferably, a plus`,
  verbs: `work(?:ing|ed)?(?: (?:with|in|on|as|within|for|at))?, us(?:e|ing), utili[sz](?:e|ing), leverag(?:e|ing), apply(?:ing)?, perform(?:ing)?, conduct(?:ing)?, provid(?:e|ing), creat(?:e|ing), develop(?:ing)?, build(?:ing)?(?! (?:code|system|manag|maint|constr|auto|inspect)*),
    implement(?:ing)?, maintain(?:ing)?, designing, handl(?:e|ing), prepar(?:e|ing), deliver(?:ing)?, execut(?:e|ing), operat(?:e|ing)(?! (?:system|room|budget)*), dealing with, understand(?:ing)?, supporting, running, establish(?:ing)?, ensur(?:e|ing), navigat(?:e|ing), read, doing`,
  suffixes: "",
  vague: `academic, completing, associated, defining, different, otherwise, completion, each, they, u\\.s, proficient, familiarity, qualifications, developed, built, awarded, member, directly, routine, described, noted, listed, mentioned, particular, fulltime, by, last, graduation, detailed, importance, underlying, credits, semester, [abc][12], bi ?lingual, \\d+, education, writing(?<=..writing), least, minimum, conversation*, communicate, understood, use, experience*, skills?, knowledge, work*, fields?, areas?, disciplines?, subjects?, industr(?:y|ies), sectors?, roles?, positions?, jobs?, tools?, technolog(?:y|ies), systems?, software, applications?, programs?, platforms?, products?, packages?, solutions?,
    methods?, processes, procedures?, practices?, standards?, concepts?, issues?, matters?, topics?, tasks?, activities, things?, others?, etc, more, similar, equivalents?, related, relevant, closely, comparable, following, above, below, such, this, these, those, them, it, same,
    years?, months?, levels?, written, spoken, speak*, speaker, read, write, language, fluently, both, either, preferred, required, plus, not, limited, but, high, highly, large, small, new, various, internal, external, candidates?, applicants?, educational, combination,
    accredited, college, university, institution, school, degree, diploma, state, functions?, operations?(?= of), technical, professional, results, needs, requirements, background, ability, environments?, time, suite, frameworks?, general`,
  vagueAlone: `equipment, materials, codes, services?, preparation, people, groups?, communities, stakeholders, teams?, guidelines, reasoning, computers?, projects?, interpretation, deliverables, manag(?:e|ing), lead(?:ing)?, coordinat(?:e|ing), oversee*, analy[sz](?:e|ing), interpret(?:ing)?, review(?:ing)?, identify*, evaluat(?:e|ing), present(?:ing)?, staff, information, opportunities, performance, implementation, policy, libraries, businesses, scalable, strategic, [a-bd-qs-z]`,
  broad: `design, management, planning, analysis, operations?, operational, data, development, reports?, reporting, resources, layout, administrative,
    administration, supervisory, managerial, executive, writing, training, research(?:ing)?, organizing, policies, regulations, rules, laws, plans, testing,
    monitoring, tracking, execution, integration, documentation, oversight, strategy, engagement, responsibilities, organizations, features, federal,
    public, microsoft,  field work, quality, support, maintenance, installation, efficiency, customization, infrastructure`,
  adjectives: `[a-z]{2,20}(?:ical|ial|ural|onal|ntal|tive), regulatory, civil, public, private, federal, local, state, city, written, internal, external, commercial, residential, unit, front end, mobile, web, inbound, legal, digital, urban`,
  capitalisesNouns: false,
  adjectivesFollow: false,

  numbers:
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen".split(
      " ",
    ),
  years: "years?'?, yrs?\\.?",
  months: "months?",
  to: "to, and, or",
  atLeast: "from, starting(?: at)?, at least, minimum",
  atMost: "up to, (?:a )?maximum(?: of)?, max\\.?, at most, no more than, less than",
  someYears: { 2: "several years, a few years, a couple of years, multiple years", 5: "many years" },
  experience: "experience, experienced, track record",
  notExperience:
    "law school, degree program, old, of age, ago, college, degree, high school, university, contract, term, program*, course, apprenticeship, of (?:college|study|high school|appointment|hire|employment|the date), accredited, fixed, period, warranty",
  lately: `last, past, within, every, first, next, after`,
  ofWhich:
    "of (?:them|which|these|those|whom|this)(?: years| experience)?(?: (?:must|should|shall))?(?: (?:have been|be|were|are))?(?: spent)?",
  using: "with, using",
  sameRole: "(?:similar|same|comparable|equivalent|related|this) (?:role|position|job|post|capacity)s?",
  besides: `other than, in addition to, besides, limited`,
  related: "related, similar, equivalent, comparable, relevant",
  anyField: "any (?:field|discipline|subject)",

  pay: "salary, pay, pays, paid, wages?, compensation, rate, earn*, remuneration, base, ote, gross",
  notPay:
    "bonus, budgets?, revenues?, turnover, funding, raised, million, billion, allowance, stipend, reimburse*, fees?, differential, portfolio, quota, contracts? (?:of|worth), deals?, rent, vouchers?",
  periods: {
    hour: "hour, hourly, hr, h, ph",
    day: "day, daily, diem",
    week: "week, weekly, wk, pw",
    month: "month, monthly, mo, pcm",
    year: "year, yearly, annual, annually, annum, yr, p\\.? ?a\\.?",
  },
  remote: {
    hybrid:
      "hybrid(?! (?:cloud|app|vehicle|infra|mobile|environment|system|search|integ)*), (?:\\d|one|two|three|four) days? (?:a |per |each )?(?:week )?(?:remote*|from home|in (?:the )?office|on ?site), partly remote, eligible for (?:partial )?remote, work from home, remote work (?:pilot|program|policy)",
    onsite:
      "on ?site(?! (?:gym|park|child|caf|visit|inspect|train)*), in office, office based, in person (?:role|position), (?:not|no) (?:a |eligible for )?remote, remote(?: work)? is not",
    remote:
      "(?:fully|100%|full) remote*, remote (?:first|friendly|role|position|job|opportunity|only), work(?:ing)? (?:remotely|from anywhere), remote(?= ?[,.;()|/-]|$), telecommute, wfh",
  },
  hours: { "full-time": "full ?time, f(?=$)(?<=^f)", "part-time": "part ?time, p(?=$)(?<=^p)" },
  contracts: {
    internship: "internship, intern, traineeship, work placement",
    freelance: "freelance*, independent contractor, self employed, contractor(?=$), 1099",
    temporary:
      "temporary(?! (?:housing|assist|work|struct|shelter)*), fixed term, seasonal, temp, \\d+ months? contract, contract (?:role|position), contract(?=$)(?<=^contract), maternity cover",
    permanent:
      "permanent(?= ?[,.;()|/]|$| -| (?:position|role|contract|post|job|employment|basis|full|part)), open ended contract, indefinite contract",
  },
  closes:
    "closing date, deadline, apply (?:by|before|until), applications? (?:close|closes|due|(?:are |will be )?accepted (?:until|through)|must be (?:received|submitted) by), closes(?: on)?, post(?:ed)? until, open until, valid (?:until|through)",
  beforeName: `mrs?\\.?, ms\\.?(?<=\\.), miss, dr\\.?, prof\\.?, contact(?! cent)(?: person)?:?, (?<!on.)call(?! cent), ask for, attn:?, attention of, report(?:s|ing)?(?: directly)? to, (?:led|headed|founded|supervised|managed) by, (?:speak|talk|write|reach out) (?:to|with), (?:recruiter|hiring manager):, our (?:recruiter|manager|director|ceo|founder),?`,
  apply: "apply, applications?",

  traitDemands: {
    age: `aged? (?:between |from |of |under |over |above |below |limit |range |up to )?\\d\\d, age: ?(?:[a-z]+ ){0,2}\\d\\d, \\d\\d\\+? (?:years? |yrs? )(?:old|of age|or (?:older|younger)), (?:younger|older) than, (?:maximum|minimum) age, age limit,
      (?:be|is|are|candidates?|applicants?|only|ideally|preferably) (?:under|over|below|above) \\d\\d(?! ?(?:%|years? of exp|years? exp|hours|miles|km|wpm)), born (?:after|before|between|in) \\d{4}, in (?:their|your|his|her) (?:early |late |mid )?(?:[2-6]0s|twenties|thirties|forties),
      digital natives?, young(?:,| and)? (?:dynamic|energetic|motivated|ambitious|candidates?|applicants?|professional|graduate|person|man|woman|lady)`,
    sex: "(?:fe)?males? (?:only|candidates?|applicants?|preferred), (?:wo)?men (?:only|preferred), only (?:(?:fe)?males?|(?:wo)?men|ladies), (?:be|is|are|prefer*|seeking|for) (?:an? )?(?:young )?(?:(?:fe)?male|(?:wo)?man|lady)(?! (?:patients?|clients?|health|residents?|students?|inmates?|owned|athletes?|hours|customers?)), (?:sex|gender): ?(?:fe)?male",
    religion:
      "(?:be|is|are|only|practi[sc]ing|committed|devout) (?:an? )?(?:christian|catholic|muslim|jew|jewish|hindu|buddhist|sikh|protestant)s?, (?:christian|catholic|muslim|jewish|hindu)s? (?:only|faith|candidates?|applicants?|preferred), religion:, member of (?:a|the) church",
    origin: `(?:white|black|asian|hispanic|caucasian)s? (?:only|candidates?|applicants?|preferred), (?:be|is|are) (?:white|black|asian|hispanic|caucasian)(?! (?:belt|box|hat)), (?:[a-z.]{1,30}) (?:nationality|citizenship|nationals only|citizens only)(?<!(?:digital|corporate|global|of|and).citizenship),
      (?:be|is|are) (?:an? )?(?:[a-z.]{1,30} ){1,2}(?:citizen|national)s?(?! (?:leader|expert|[a-z]{6,})), native born, born in (?!\\d)[a-z]+, (?:ethnicity|race|nationality|caste):, no (?:foreigners|immigrants), of [a-z]+ (?:descent|origin|ethnicity)`,
    "family status":
      "(?:be|is|are) (?:single|married|unmarried|childless)(?! (?:point|sign|page|minded)), (?:no|without) (?:children|kids|dependents|family (?:commitments|obligations)), not (?:be )?pregnant, marital status",
    health:
      "(?:no|without(?: any)?|free (?:of|from)) (?:physical |mental |chronic )?(?:disabilit*|illness*|medical conditions?|health (?:problems|issues|conditions)), able bodied, in (?:good|perfect|excellent) health, hiv negative, non ?smokers?",
    "sexual orientation": "(?:be|is|are) (?:heterosexual|gay|lesbian), (?:heterosexual|straight|gay)s? only",
    appearance:
      "good looking, (?:attractive|pleasant|pleasing) (?:appearance|looks?), physically attractive, (?:minimum )?height (?:of |at least |above |over |: ?)\\d",
    politics: "(?:no|non|not a) union members?, (?:be|is|are) (?:an? )?(?:republican|democrat)",
  },
  traits: {
    age: "age, young, younger, youthful, old, older, (?:under|over|below|above) \\d\\d(?= ?(?:$|[,.;)]|only)), millennials?, gen z, (?:date|year) of birth",
    sex: "sex, gender, (?:fe)?males?, (?:wo)?m[ae]n, lad(?:y|ies), girls?, boys?, guys?, gentlem[ae]n, transgender, cisgender",
    religion:
      "religion, religious, christians?, catholics?, muslims?, jewish, jews?, hindus?, buddhists?, sikhs?, protestants?, atheists?",
    origin:
      "race, ethnicity, nationality, citizenship, (?:u\\.?s\\.? |eu |uk )?citizens?, national origin, caste, white, black, asian, hispanic, latin[oax], caucasian, african american, immigrants?, foreigners?",
    "family status": "married, unmarried, single, divorced, childless, pregnant, pregnancy, mothers?, fathers?",
    health: "disabled, disabilit(?:y|ies), healthy",
    "sexual orientation": "sexual orientation, heterosexual, homosexual, straight, gay, lesbian, bisexual",
    appearance: "attractive, pretty, handsome, slim, tall",
    politics: "political (?:views|affiliation|beliefs), union members*, republican, democrat",
  },
  traitsInTitles:
    "young(?! (?:adult|people|person|offender|learner|child)*), (?:fe)?male(?! (?:health|ward|unit|cancer)), attractive, married, unmarried",
  served: `patients?, clients?, customers?, child*, youths?, teen*, adolescents?, students?, pupils, learners, adults, seniors, residents, populations?, communit*, famil(?:y|ies), victims, survivors, participants, audiences?, new yorkers, serv(?:es?|ing), car(?:e|ing) (?:for|of), (?:work*|experience) with`,
  persons:
    "an?, the, and, or, no, not, non, only, must, should, be, is, are, preferred, preferably, ideally, required, plus, candidates?, applicants?, person, people, individuals?, energetic, dynamic, we, want, prefer, need",
};

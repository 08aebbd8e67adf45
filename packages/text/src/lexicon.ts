const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/))

/** Abbreviations that lead into something, so their stop never ends a sentence. */
export const LEADING_ABBREVIATIONS =
  setOf(`mr mrs ms mx messrs dr drs prof profs gov govs lt sgt cpl pvt pfc spc
  capt cmdr cdr adm maj brig supt insp atty msgr mme mlle mgr sra srta dra dott avv ing dipl dhr mevr hr mt
  e.g i.e eg ie cf vs viz approx incl excl esp a.k.a w.r.t z.b d.h u.a z.t bzw vgl ggf evtl inkl bspw sog ca
  p.ex p.ej bijv bv o.a t.ex bl.a f.eks tzw tzn np ul např tj ул проф акад им св тов напр доц просп пер пос оз зам реж наб дер бул нач канд ген зав т.е т.к т.н κ π.χ डॉ`)

/** Titles that are also ordinary words, and so count only with a capital. */
export const CAPITALISED_TITLES = setOf('gen sen sens rep reps rev col hon pres det fr amb sig pr lic ste')

/** Titles in full. Whatever shortens one is taken for it. */
export const FULL_TITLES = [
  ...setOf(
    `advocate alderman ambassador archbishop architect assistant associate attorney baroness brigadier chancellor commander commissioner commodore congressman constable councillor counsellor deputy director engineer ensign honourable inspector lieutenant magistrate minister monsignor officer prebendary president principal professor representative reverend secretary sergeant specialist superintendent surgeon treasurer venerable`,
  ),
]

/** Russian units, which follow their number and so may end a sentence. */
export const UNITS = setOf('г гг в вв руб коп долл тыс млн млрд км м кг чел шт')

/** Abbreviations that lead into a number; before anything else they may be ordinary words. */
export const NUMBER_ABBREVIATIONS =
  setOf(`no nos nr núm art sec sect ch chap para pt op ex tab ver max min ext
  est tel mar sat sun wed prop def thm alg abs kap pág стр рис табл гл ст см кв корп`)

/** Abbreviations that can stand anywhere, so the next word decides. */
export const OTHER_ABBREVIATIONS = setOf(`al inc corp co cos ltd bros jr sr st ave blvd rd dept univ assn govt
  esq ph.d phd fig figs eq eqs eqn vol vols pp ed eds ref refs resp ibid ft lb lbs oz sq mi hrs yrs mins misc
  jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri calif fla ariz colo conn mich minn
  okla tenn wis va ga ky md nev neb kan ala str mio mrd jh av ud uds гг обл англ руб тыс млн млрд коп`)

/** Abbreviations that close a list, so a capital after them starts a sentence. */
export const CLOSING_ABBREVIATIONS = setOf('etc usw ecc enz osv itd itp atd т.д т.п др')

/** Words that, with a capital, open a sentence far more often than they continue a name. */
export const SENTENCE_OPENERS =
  setOf(`a an the this that these those there here it its he she they we i you his
  her their our my your but and or so yet however meanwhile moreover furthermore thus therefore then now still
  also instead in on at for from with by as after before during since while when where what why how who which if
  although though because despite according some many most both each all one no not nobody other another such
  to of is are was were do does did let please last later earlier today yesterday even once only
  see id ibid compare accord under without nor neither whether unless until any every several
  der die das ein eine er sie es wir ich aber und dann den dem im am bei mit nach auch doch dabei damit danach
  dies diese dieser seit als wenn le la les il elle ils nous mais el los las pero
  он она они мы это но в на по после его её их там тогда однако`)

/** Words that a sentence does not end on, so a line that ends on one was wrapped. */
export const JOINING_WORDS = setOf(`a an the of to in on at by for from with and or but as that than into over
  under between is are was were has have had its their his her our said`)

/** Words that are a whole sentence often enough not to be taken for a title or a heading. */
export const INTERJECTIONS =
  setOf(`yes no yeah yep nope ok okay oh ah um uh hmm mm well right sure fine good great
  nice wow wait stop look hi hey hello thanks thank sorry please true maybe never really exactly absolutely indeed
  id ibid ja nein gut oui non sí да нет`)

/** Nouns that a letter labels, as in "vitamin D", so that the letter is no initial. */
export const LABELLED_NOUNS =
  setOf(`vitamin hepatitis plan type group class grade series part section appendix
  annex exhibit schedule table figure option phase model category level block factor war gen generation витамин`)

/** Words that a number follows as a quantity, as in the German "stieg auf 25.", and not as an ordinal. */
export const BEFORE_CARDINAL = setOf(
  'auf von bei um zu ist war sind waren wird wurde erst nur etwa rund über unter',
)

/** German determiners, after which a number with a stop is an ordinal. */
export const BEFORE_ORDINAL =
  /^(?:d(?:er|ie|as|e[mns])|[ai]m|[ai]ns|vom|zu[mr]|beim|(?:[mdsk]?ein|ihr|unser|dies|jed)(?:e[mnrs]?)?)$/
export const AFTER_ORDINAL = setOf(`januar februar märz april mai juni juli august september oktober november
  dezember jahrhundert jahrhunderts`)

/** English months and weekdays, as the source of a pattern. */
export const CALENDAR_WORD =
  '(?:January|February|March|April|May|June|July|August|September|October|November|December|' +
  '(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)'

/** Frequent in English and rare in other languages. */
export const ENGLISH_WORDS =
  setOf(`the of and to that with for is was are were be been it this from by at as have
  has had not but they their which you he she his we will would on or its who said what can there`)

/** Frequent in other languages of the Latin script and rare in English. */
export const FOREIGN_WORDS =
  setOf(`de la le les des du et est une un que qui dans pour pas sur au il el los las
  del y en es por con para se una di che della non è gli der die das und ist ein eine nicht mit zu den von sich
  wir auf het een van niet op dat os da não uma em com och att är på og det er ikke til som się nie jest że na
  je ve bir bu için ja että ei és az hogy și în yang dan ini untuk của và là các không ya wa kwa ang ng mga`)

/** `perl` is ROUGE-1.5.5, `google` is `rouge_score`, and `unicode` is `perl` widened to every script. */
export type Flavor = 'perl' | 'google' | 'unicode'

/** How a text becomes tokens. */
export interface TokenOptions {
  /** Default `perl`. */
  flavor?: Flavor
  /** Default true (Perl's `-m`). */
  stem?: boolean
  /** Drops the words of ROUGE-1.5.5's English stopword list (Perl's `-s`). Default false. */
  removeStopwords?: boolean
}

/** The scorer's settings. */
export interface RougeOptions extends TokenOptions {
  /** Cuts the candidate and every reference to this many space-separated words (Perl's `-l`). */
  maxWords?: number
}

export type Settings = Required<TokenOptions> & Pick<RougeOptions, 'maxWords'>

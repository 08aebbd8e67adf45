/** About 275,000 English words in lower case, one a line. */
declare const words: string
export default words

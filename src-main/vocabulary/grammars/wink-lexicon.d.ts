declare module 'wink-lexicon/src/*' {
  const lemmaOfForm: Record<string, string>
  export default lemmaOfForm
}

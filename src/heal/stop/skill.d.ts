/** Imported `with { type: 'text' }`, which puts the file into the bundle. */
declare module '*.md' {
  const text: string;
  export default text;
}

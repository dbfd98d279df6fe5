/** Imported `with { type: 'text' }`, which puts the file into the bundle. */
declare module '*.yml' {
  const text: string;
  export default text;
}

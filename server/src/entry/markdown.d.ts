// The build puts a page's text in the bundle.
declare module '*.md' {
  const text: string;
  export default text;
}

// The build imports a stylesheet as its text.
declare module "*.css" {
  const css: string;
  export default css;
}

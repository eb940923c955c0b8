// The bundler turns a catalog into its text.
declare module '*.ftl' {
  const source: string;
  export default source;
}

declare module '*.css';

/** Marks a template as CSS, so that Biome formats and lints it. It skips one with a `${}` in it.
 * Lit's own tag comes only with LitElement, which puts a mock `customElements` on a server. */
export const css = String.raw;

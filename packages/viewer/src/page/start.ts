import { html } from "htm/preact";
import { render } from "preact-render-to-string";

/** A self-contained page up to `<body>`. Its policy forbids loading anything, and any script but the one with this hash. */
export function pageStart(title: string, css: string, scriptHash?: string): string {
  const scripts = scriptHash ? `; script-src 'sha256-${scriptHash}'` : "";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:${scripts}">
${render(html`<title>${title}</title>`)}
<style>${css}</style>
</head>
<body>`;
}

/** A self-contained page up to `<body>`. Its policy forbids running any script and loading anything. */
export function pageStart(titleElement: string, css: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${titleElement}
<style>${css}</style>
</head>
<body>`;
}

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

/** One pass, so that a value which itself holds `{{name}}` stays as it is. */
export function fillPrompt(template: string, values: Record<string, string | number>): string {
  return template.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}

export function placeholdersOf(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

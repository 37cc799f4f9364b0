export function newId(prefix: string): string {
  return prefix + crypto.randomUUID().replaceAll("-", "");
}

export function unixTime(): number {
  return Math.floor(Date.now() / 1000);
}

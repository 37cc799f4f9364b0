export const EXIT = { ok: 0, noAnswer: 1, usage: 2, abstained: 3, interrupted: 130, terminated: 143 } as const;

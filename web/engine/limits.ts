/** The most that one dataset may hold. Anything larger is refused before work starts. */
export const limits = { rows: 2_000_000, features: 2000, classes: 100, cells: 50_000_000 } as const;

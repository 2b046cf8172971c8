/** The member of one of the engine's enums that users call `name`: "widrow-hoff" is `widrowHoff`. */
export function memberOf<Members extends object>(members: Members, name: string): Members[keyof Members] {
  return members[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()) as keyof Members];
}

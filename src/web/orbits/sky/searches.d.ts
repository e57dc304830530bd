/** Which eclipse is meant: by default the next, of either body. */
export interface EclipseQuery {
  of?: "sun" | "moon";
  previous?: boolean;
}
/** Which event is meant. Without `body` it may be of any planet. Without `other`, an approach is to Earth, and a conjunction is within 1° of any planet. */
export interface EventQuery {
  kind: SkyEvent["kind"];
  body?: BodyKey;
  other?: BodyKey;
  previous?: boolean;
}
/** What to list. Without a `kind` it is every kind, of the planets and of `body`. */
export interface SearchQuery extends Partial<EventQuery>, EclipseQuery {
  /** `true` leaves out what the observer cannot see, and `false` ignores the observer. */
  local?: boolean;
  /** It ends after this many events, by default 50, or this many years, by default 300. */
  limit?: number;
  years?: number;
}

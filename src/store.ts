/** One repository's durable JSON documents. Each write is stored before it resolves. */
export interface Store {
  get<Value>(kind: string, key: string): Promise<Value | undefined>;
  /** With `keepDays`, the document is cleared away that long after this write. */
  put(kind: string, key: string, value: unknown, keepDays?: number): Promise<void>;
  /** Oldest first. Only for kinds that healing turns alone write. */
  list<Value>(kind: string): Promise<Value[]>;
  delete(kind: string, key: string): Promise<void>;
}

/** Keeps spaces working. The work itself waits in the database, so a queue holds nothing that a crash could lose. */
export interface Queue {
  /** Call it after queuing an event. */
  wake(spaceId: number): void;
  /** Resolves when no space has work left. */
  idle(): Promise<void>;
  /** Ends this process's deciding, once the events in hand are done. */
  stop(): Promise<void>;
  close(): Promise<void>;
}

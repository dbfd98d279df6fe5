import type { HealContext } from '../heal/ci/context.ts';
import type { Repository } from './api.ts';

/** The App's reviews and audits share healing's store and caps, and also talk to GitHub directly. */
export interface AppContext extends HealContext {
  repository: Repository;
}

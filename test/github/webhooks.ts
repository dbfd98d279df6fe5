import { createHmac, randomUUID } from 'node:crypto';
import { send } from './send.ts';

/** An App's webhook. As on GitHub, a delivery that fails is not tried again. */
export class Webhooks {
  /** `{ id, name, payload, status }`; the status is undefined while under way, and 0 if nobody answered. */
  deliveries = [];
  url;
  app;
  #pending = new Set();

  announce(name, event) {
    const { installationId: id, installed } = this.app;
    if (!installed) return;
    const payload = JSON.parse(JSON.stringify({ installation: { id, node_id: `I_${id}` }, ...event }));
    const delivery = { id: randomUUID(), name, payload, status: undefined };
    this.deliveries.push(delivery);
    void this.send(delivery);
  }

  /** Resolves with the status. */
  send(delivery, url = this.url) {
    delivery.status = undefined;
    const sending = this.#post(delivery, url).then((status) => {
      this.#pending.delete(sending);
      delivery.status = status;
      return status;
    });
    this.#pending.add(sending);
    return sending;
  }

  async idle() {
    while (this.#pending.size) await Promise.all(this.#pending);
  }

  async #post({ id, name, payload }, url) {
    if (!url) return 0;
    const body = JSON.stringify(payload);
    const headers = {
      'content-type': 'application/json',
      'x-github-delivery': id,
      'x-github-event': name,
      'x-hub-signature-256': `sha256=${createHmac('sha256', this.app.webhookSecret).update(body).digest('hex')}`,
    };
    try {
      return (await send(url, { method: 'POST', headers, body, signal: AbortSignal.timeout(10_000) })).status;
    } catch {
      return 0;
    }
  }
}

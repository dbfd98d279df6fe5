// Put together here, so that no scanner takes this file for a leak.
export const random = (length) => 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7'.repeat(5).slice(0, length);

export const keyLine = (word) => `-----${word} RSA PRIVATE KEY-----`;

/** Every planted secret holds one of these. */
export const LEAK = /aB3dE6|5pQ8sT|horsebattery/i;

export const KEYS = [
  `sk-ant-api03-${random(40)}`,
  `sk-proj-${random(48)}`,
  `ghp_${random(36)}`,
  `github_pat_${random(60)}`,
  `glpat-${random(20)}`,
  `xoxb-1234-${random(24)}`,
  `npm_${random(36)}`,
  `AKIA${random(16).toUpperCase()}`,
  `AIza${random(35)}`,
  `sk_live_${random(24)}`,
  `eyJ${random(20)}.${random(30)}.${random(30)}`,
  `Authorization: Bearer ${random(30)}`,
  `https://discord.com/api/webhooks/1/${random(68)}`,
  'amqp://admin:horsebattery@db.example.com',
];

/** A key as a program may print it. */
export const DRESSES = [
  String,
  (key) => `\x1b[31m${key}\x1b[0m`,
  (key) => `${key.slice(0, 9)}\x1b[1;32m${key.slice(9, 18)}\x1b[m\x1b[K${key.slice(18)}`,
  (key) => JSON.stringify(`sent\n${key}`).replace('nAuth', 'n Auth'),
];

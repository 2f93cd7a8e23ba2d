// One bar above the text of a new post in a watched place. It holds all that the plugin offers a writer.

import { ask, button, element } from 'cohao/common';

const PAUSE_MS = 1200;
const LEAST_CHARS = 8;
const MOST_CHARS = 1000;

// Someone who wrote around the template and answered none of it has no use for it in their post.
$(window).on('action:composer.check', (event, sending) => {
  const [textarea] = sending.bodyEl;
  textarea.value = withoutTemplate(textarea);
  sending.bodyLen = textarea.value.length;
});

export async function assist(composer, post) {
  const textarea = composer.querySelector('textarea.write');
  if (post.action === 'posts.edit' || post.toPid) return;
  const offer = await ask('composer', post.tid ? { tid: post.tid } : { cid: post.cid ?? 0 });
  composer.querySelector('.cohao-bar')?.remove();
  // The member has moved the topic to another category.
  write(textarea, withoutTemplate(textarea));
  if (!offer?.templates) return;
  const bar = element('div', { className: 'cohao-bar d-flex flex-column gap-1 text-sm' }, templates(offer, textarea), similar(composer, offer, textarea));
  composer.querySelector('.write-preview-container').before(bar);
  if (offer.inserts && !textarea.value) insert(textarea, offer.templates[0].text);
}

function templates(offer, textarea) {
  return element('div', { className: 'd-flex flex-wrap align-items-center gap-1' },
    element('span', { className: 'text-muted' }, offer.label),
    offer.templates.map(({ label, text }) => button(label, () => insert(textarea, text))),
    button(offer.none, () => write(textarea, withoutTemplate(textarea))));
}

/** Public cases like the one being written, looked for whenever the writer pauses. */
function similar(composer, offer, textarea) {
  const list = element('div', { className: 'cohao-similar', role: 'status' });
  const link = ({ label, url }, className) => element('a', { href: url, target: '_blank', rel: 'noopener', className }, label);
  const questions = offer.templates.flatMap(({ text }) => text.split('\n')).map((line) => line.trim()).filter(Boolean);
  let asked, timer;
  async function look() {
    const lines = textarea.value.split('\n').filter((line) => !offer.aside.some((question) => line.startsWith(question)));
    const answers = questions.reduce((text, question) => text.replace(question, ''), lines.join('\n'));
    const text = `${composer.querySelector('input.title')?.value ?? ''}\n${answers}`.replace(/\s+/g, ' ').trim().slice(0, MOST_CHARS);
    if (text === asked || !list.isConnected) return;
    asked = text;
    const found = text.length < LEAST_CHARS ? null : await ask('similar', {}, { text });
    if (text !== asked) return;
    const rows = (found?.cases ?? []).map(([page, reproduce]) =>
      element('div', { className: 'd-flex gap-2' }, link(page, 'text-truncate'), link(reproduce, 'text-nowrap fw-semibold')));
    list.replaceChildren(...(rows.length ? [element('div', { className: 'text-muted' }, found.label), ...rows] : []));
  }
  composer.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(look, PAUSE_MS);
  });
  return list;
}

/** What the member has typed is never replaced. */
function insert(textarea, template) {
  const own = withoutTemplate(textarea).trimEnd();
  const before = own && `${own}\n\n`;
  textarea.dataset.template = template;
  write(textarea, before + template);
  const firstAnswer = before.length + template.indexOf('\n');
  textarea.setSelectionRange(firstAnswer, firstAnswer);
}

/** The text less the template, if none of that is answered. */
function withoutTemplate({ value, dataset: { template } }) {
  const forms = template ? [`${template}\n`, `${template.trimEnd()}\n`] : [];
  const unanswered = forms.find((each) => `${value}\n`.includes(each));
  return unanswered ? `${value}\n`.replace(unanswered, '').trim() : value;
}

function write(textarea, text) {
  if (text === textarea.value) return;
  textarea.value = text;
  textarea.dispatchEvent(new Event('input'));
}

// Runs in the dashboard's page, which is complete without it. It adds search, filters and copying.

const byId = (id) => document.getElementById(id);

/** So that "resume" finds "Résumé". */
const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function addCopyButtons(within) {
  for (const block of within.querySelectorAll('.paste:not(:has(button))')) {
    const lines = block.querySelector('pre');
    const button = document.createElement('button');
    button.textContent = 'Copy';
    button.ariaLive = 'polite';
    button.addEventListener('click', async () => {
      try {
        await navigator.clipboard.writeText(lines.textContent);
        button.textContent = 'Copied';
      } catch {
        // A page that came over plain HTTP has no clipboard.
        getSelection().selectAllChildren(lines);
        button.textContent = 'Selected';
      }
    });
    button.addEventListener('blur', () => (button.textContent = 'Copy'));
    block.append(button);
  }
}

/** Only the rows that show stay in the document, which keeps a list of thousands quick. */
function addFilters(list) {
  const [words, status, planner, more] = ['words', 'status', 'planner', 'more'].map(byId);
  const rows = [...list.querySelectorAll('.proposal')].map((element) => ({ element }));
  let matches = [];

  function fits(row, terms) {
    const { dataset } = row.element;
    if (status.value && dataset.status !== status.value) return false;
    if (planner.value && dataset.planner !== planner.value) return false;
    return terms.every((term) => (row.text ??= plain(row.element.textContent)).includes(term));
  }

  function extend(amount) {
    const from = list.childElementCount;
    const added = matches.slice(from, from + amount).map(({ element }) => element);
    list.append(...added);
    const [shown, all] = [list.childElementCount, matches.length];
    more.hidden = shown === all;
    byId('shown').textContent =
      all === 0
        ? 'No proposal matches. Try fewer words, or any status and planner.'
        : `Showing ${shown.toLocaleString('en')} of ${all.toLocaleString('en')}`;
    return added;
  }

  function narrow() {
    const terms = plain(words.value).match(/\S+/g) ?? [];
    matches = rows.filter((row) => fits(row, terms));
    list.replaceChildren();
    extend(Number(list.dataset.step));
  }

  list.addEventListener('toggle', ({ target }) => addCopyButtons(target), { capture: true });
  byId('filters').addEventListener('input', narrow);
  more.addEventListener('click', () => {
    // Twice as many each time. The focus goes to the first, since the button moves or vanishes.
    const [first] = extend(Math.min(list.childElementCount, 1000));
    first.querySelector('summary').focus();
  });
  // Going back to the page restores the fields, with no input event.
  addEventListener('pageshow', narrow);
  byId('filters').hidden = false;
  narrow();
}

addCopyButtons(byId('recommendations'));
if (byId('list')) addFilters(byId('list'));

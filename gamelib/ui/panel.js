// Shows the HTML that Python draws, and sends back clicks and keys. No game logic lives here.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TARGETS = "svg [data-key]";

// Change the page in place, so that focus, a drag and screen readers survive each redraw.
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
  wanted.forEach((next, i) => {
    const node = old.childNodes[i];
    if (!node) return old.append(next);
    if (node instanceof SVGElement && node.isEqualNode(next)) return;
    if (node.nodeName !== next.nodeName) return node.replaceWith(next);
    if (node.nodeType === Node.TEXT_NODE) {
      if (node.data !== next.data) node.data = next.data;
      return;
    }
    const value = next.value;
    const changed = node.getAttribute("value") !== next.getAttribute("value");
    for (const name of node.getAttributeNames()) {
      if (!next.hasAttribute(name)) node.removeAttribute(name);
    }
    for (const { name, value } of next.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    morph(node, next);
    const dragged = node.type === "range" && node === document.activeElement;
    if (node.nodeName === "SELECT" || (node.nodeName === "INPUT" && changed && !dragged)) {
      node.value = value;
    }
  });
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

// The nearest target in the arrow's direction, or else the next or previous one.
function neighbour(from, targets, [dx, dy]) {
  const [x0, y0] = centre(from);
  let best = targets[targets.indexOf(from) + dx + dy] ?? from;
  let least = Infinity;
  for (const target of targets) {
    const [x, y] = centre(target);
    const along = (x - x0) * dx + (y - y0) * dy;
    const across = Math.abs((x - x0) * dy + (y - y0) * dx);
    if (along > 2 && along + 3 * across < least) [best, least] = [target, along + 3 * across];
  }
  return best;
}

function render({ model, el }) {
  el.classList.add("last-coin");
  let waiting = false;
  let queued = null;
  let aim = null; // On a surface, where the next coin would go.

  const send = (key, value) => model.send({ key, value });
  const targets = () => [...el.querySelectorAll(TARGETS)];

  function show() {
    const focused = el.contains(document.activeElement) ? document.activeElement : null;
    const key = focused?.dataset.key;
    const onBoard = focused?.matches(TARGETS);
    const template = document.createElement("template");
    template.innerHTML = model.get("_html");
    morph(el, template.content);
    const all = targets();
    const stop = all.find((target) => target.dataset.key === key) ?? all[0];
    stop?.setAttribute("tabindex", 0); // A board is one Tab stop; arrows move within it.
    if (focused && (onBoard || !el.contains(focused) || focused.dataset.key !== key)) {
      (stop ?? el.querySelector("button"))?.focus({ preventScroll: true });
    }
    if (aim) point(...aim);
    waiting = Boolean(queued);
    if (queued) send(...queued);
    queued = null;
  }

  function point(x, y) {
    aim = [Math.round(x), Math.round(y)];
    el.querySelector(".aim")?.setAttribute("transform", `translate(${aim})`);
  }

  function pointAt(event) {
    const surface = event.target.closest(".surface");
    if (!surface) return;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      surface.getScreenCTM().inverse(),
    );
    point(x, y);
  }

  el.addEventListener("pointermove", pointAt);
  el.addEventListener("click", (event) => {
    pointAt(event);
    const pressed = event.target.closest(`button, ${TARGETS}`);
    if (pressed) send(pressed.dataset.key, aim);
  });
  el.addEventListener("input", ({ target }) => {
    if (target.type !== "range") return;
    // Only the newest value waits, so a fast drag builds no backlog.
    if (waiting) queued = [target.dataset.key, target.value];
    else send(target.dataset.key, target.value);
    waiting = true;
  });
  el.addEventListener("change", ({ target }) => {
    if (target.type !== "range") send(target.dataset.key, target.value);
  });
  el.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || key === "Escape") return;
    if (event.shiftKey && key === "Enter") return;
    event.stopPropagation(); // Or JupyterLab would take arrows, Enter and letters as shortcuts.
    const arrow = ARROWS[key];
    if (!target.matches(TARGETS) || !(arrow || key === "Enter" || key === " ")) return;
    event.preventDefault();
    const [x, y] = aim ?? [0, 0];
    const step = event.shiftKey ? 1 : 10;
    if (!arrow) send(target.dataset.key, [x, y]);
    else if (target.matches(".surface")) point(x + arrow[0] * step, y + arrow[1] * step);
    else {
      const next = neighbour(target, targets(), arrow);
      target.setAttribute("tabindex", -1);
      next.setAttribute("tabindex", 0);
      next.focus();
    }
  });

  model.on("change:_html", show);
  show();
}

export default { render };

// The address bar and the browser's history: links that come in, a live game's link, and Back.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

// An open panel has a history entry of its own, after the board's, so that Back closes the panel
// and stays on the page. These are the two entries' states.
const BOARD = "tictactoe-board";
const PANEL = "tictactoe-panel";

/** The fragment that the game has put in the address, with its `#`, or empty. */
let ownFragment = "";
let isPanelOpen = false;
/** Whether the panel's entry was the current one when this module last looked. */
let wasOnPanelEntry = history.state === PANEL;
/** Whether the game has asked to go back, and the browser has yet to do it. */
let isGoingBack = false;

/** @param {(json: string) => void} send Queues an event for the game, and wakes it. */
export function connectHistory(send) {
  const openLink = () => {
    const link = location.hash === ownFragment ? undefined : takeLink();
    if (link) send(JSON.stringify({ open: link }));
  };
  addEventListener("hashchange", openLink);
  addEventListener("popstate", () => {
    const hasLeftPanel = wasOnPanelEntry && history.state === BOARD;
    // The board's entry still has the address from before the panel was opened.
    if (hasLeftPanel) showInAddress(ownFragment);
    if (wasOnPanelEntry && !isGoingBack && isPanelOpen) {
      isPanelOpen = false;
      send(JSON.stringify({ back: null }));
    }
    // `hashchange` may come a frame later, when the panel that closes has already reset the address.
    openLink();
    isGoingBack = false;
    matchHistoryToPanel();
  });
}

/** @param {boolean} isOpen Whether the game shows a panel. */
export function followPanel(isOpen) {
  isPanelOpen = isOpen;
  matchHistoryToPanel();
}

function matchHistoryToPanel() {
  if (isGoingBack) return;
  if (isPanelOpen && history.state !== PANEL) {
    history.replaceState(BOARD, "");
    history.pushState(PANEL, "");
  } else if (!isPanelOpen && history.state === PANEL) {
    isGoingBack = true;
    history.back();
  }
  wasOnPanelEntry = history.state === PANEL;
}

/** The address, if it has a fragment. That is then removed, so that a reload goes on from the save. */
export function takeLink() {
  if (location.hash === "") return undefined;
  const link = location.href;
  showInAddress("");
  return link;
}

/**
 * A live game's link stays in the address, so that a reload in this tab goes on with this game.
 * @param {string} fragment With its `#`, or empty.
 */
export function showInAddress(fragment) {
  ownFragment = fragment;
  if (location.hash !== fragment) history.replaceState(history.state, "", location.href.replace(/#.*/s, "") + fragment);
}

// The Web Worker in which the engine searches. `web/bridge/engine.js` starts it and talks to it.
// An error here is left uncaught, because that is how the page learns of it.
import load, { Searches } from "./tictactoe-engine.js";

/** A step is planned by a message, since timers are slower. Requests get their turn in between. */
const steps = new MessageChannel();
let isStepPlanned = false;
let requestsTaken = 0;

load().then(start, reportError);

function start() {
  const searches = new Searches();
  /** @param {string} [news] */
  const answer = (news) => {
    const isBusy = searches.isBusy();
    postMessage({ news, isBusy, requestsTaken });
    if (isBusy && !isStepPlanned) steps.port2.postMessage(null);
    isStepPlanned ||= isBusy;
  };
  onmessage = ({ data }) => {
    searches.handle(data);
    requestsTaken++;
    answer();
  };
  steps.port1.onmessage = () => {
    isStepPlanned = false;
    answer(searches.step());
  };
  answer("ready");
}

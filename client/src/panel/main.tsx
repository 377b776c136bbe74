import { render } from 'preact';
import { App } from './app';
import { keepFocus } from './focus-keeper';
import { connectToHost } from './host';
import './styles/base.css';
import './styles/controls.css';
import './styles/frame.css';
import './styles/results.css';
import './styles/views.css';
import './styles/walkthrough.css';
import './styles/detail.css';
import './why/why.css';
import './tree/tree.css';
import './board/board.css';
import './cost/cost.css';

keepFocus();
connectToHost((state) => {
  document.documentElement.lang = state.language;
  render(<App state={state} />, document.body);
});

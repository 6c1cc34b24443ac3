'use strict';
const vscode = require('vscode');
const { CloseAction, LanguageClient } = require('vscode-languageclient/node');

const SETTING = 'donguri.command';
const LANGUAGES = ['squirrel', 'tjs2', 'kag'];
const documentSelector = LANGUAGES.flatMap(language => ['file', 'untitled'].map(scheme => ({ language, scheme })));

/** Until the server has answered, it neither retries nor notifies, so that a bad command gets one clear message. */
class Client extends LanguageClient {
  constructor([command, ...words], outputChannel) {
    // Standard I/O is the default, and naming it as the transport would append --stdio.
    const server = { command, args: [...words, 'lsp'] };
    super('donguri', 'Donguri', server, { documentSelector, outputChannel, initializationFailedHandler: () => false });
  }

  error(message, data, notify = true) {
    super.error(message, data, this.initializeResult ? notify : false);
  }

  createDefaultErrorHandler(maxRestartCount) {
    const usual = super.createDefaultErrorHandler(maxRestartCount);
    return {
      error: (...details) => usual.error(...details),
      closed: () => (this.initializeResult ? usual.closed() : { action: CloseAction.DoNotRestart }),
    };
  }
}

let client;
let output;
let lastStep = Promise.resolve();

/** Starts and stops take turns, or a quick change of the setting would leave two servers. */
function inTurn(step) {
  lastStep = lastStep.then(step).catch(error => output.error(error));
  return lastStep;
}

async function start() {
  if (client || !vscode.workspace.textDocuments.some(document => vscode.languages.match(documentSelector, document))) {
    return;
  }
  const command = vscode.workspace.getConfiguration().get(SETTING);
  client = new Client(Array.isArray(command) ? command : [], output);
  // Not awaited: a command that never answers must not hold up the one that replaces it.
  const starting = client;
  starting.start().catch(error => {
    if (client === starting) {
      explain(command, error);
    }
  });
}

async function stop() {
  const stopping = client;
  client = undefined;
  // This rejects if the server never got going, but it still ends the process.
  await stopping?.dispose().catch(() => {});
}

async function explain(command, error) {
  output.error(error);
  const choice = await vscode.window.showErrorMessage(
    `Donguri's language server did not start with ${JSON.stringify(command)}. Put donguri on the PATH, or set `
      + `${SETTING} to a list such as ["java", "-jar", "/path/to/donguri-all.jar"].`,
    'Open Settings',
    'Show Output',
  );
  if (choice === 'Open Settings') {
    vscode.commands.executeCommand('workbench.action.openSettings', SETTING);
  } else if (choice === 'Show Output') {
    output.show();
  }
}

function restart() {
  inTurn(stop);
  return inTurn(start);
}

exports.activate = context => {
  output = vscode.window.createOutputChannel('Donguri', { log: true });
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand('donguri.restartServer', restart),
    vscode.workspace.onDidOpenTextDocument(() => inTurn(start)),
    vscode.workspace.onDidChangeConfiguration(change => change.affectsConfiguration(SETTING) && restart()),
  );
  inTurn(start);
};

exports.deactivate = () => inTurn(stop);

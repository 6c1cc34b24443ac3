'use strict';
const vscode = require('vscode');
const client = require('./client');

function adapterFor({ configuration }) {
  if (configuration.request === 'attach') {
    return new vscode.DebugAdapterServer(configuration.port, '127.0.0.1');
  }
  const [command, ...words] = vscode.workspace.getConfiguration('donguri').get('command');
  return new vscode.DebugAdapterExecutable(command, [...words, 'dap']);
}

/** With no launch.json, F5 runs the script that is open. */
function completed(folder, configuration) {
  if (configuration.request) {
    return configuration;
  }
  return { ...configuration, type: 'donguri', request: 'launch', name: 'Run this script', program: '${file}', cwd: folder?.uri.fsPath };
}

exports.activate = context => {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory('donguri', { createDebugAdapterDescriptor: adapterFor }),
    vscode.debug.registerDebugConfigurationProvider('donguri', { resolveDebugConfiguration: completed }),
  );
  client.activate(context);
};

exports.deactivate = client.deactivate;

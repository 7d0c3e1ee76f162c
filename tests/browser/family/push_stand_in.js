// Stands in for a browser's permission, subscription and notifications. A real subscription would
// call Google, and the headless shell has no notifications. Its state outlasts a reload.
(subscriptions) => {
  const state = new Proxy({}, {
    get: (_, name) => JSON.parse(localStorage.getItem(`stand-in-${name}`)),
    set: (_, name, value) => localStorage.setItem(`stand-in-${name}`, JSON.stringify(value)) ?? true,
  });
  if (!location.protocol.startsWith("http") || !isSecureContext) return;
  window.standIn = state;

  Object.defineProperty(Notification, "permission", { get: () => state.permission ?? "default" });
  Notification.requestPermission = async () => {
    state.asked += 1;
    if (Notification.permission === "default") state.permission = state.answer ?? "granted";
    return state.permission;
  };

  function present() {
    const { key, json } = state.subscription ?? {};
    return json && {
      endpoint: json.endpoint,
      options: { applicationServerKey: Uint8Array.fromBase64(key, { alphabet: "base64url" }).buffer },
      toJSON: () => json,
      unsubscribe: async () => (state.subscription = null),
    };
  }
  PushManager.prototype.getSubscription = async () => present() ?? null;
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    if (state.subscribing === "hangs") await new Promise(() => (state.subscribing = "hanging"));
    if (state.subscribing === "fails" || state.subscription) throw new DOMException("No.");
    state.subscription = { key, json: subscriptions[state.made ?? 0] };
    state.made += 1;
    return present();
  };

  ServiceWorkerRegistration.prototype.getNotifications = async () =>
    (state.shown ?? []).map((url) => ({
      data: { url: location.origin + url },
      close: () => (state.shown = state.shown.filter((each) => each !== url)),
    }));
}

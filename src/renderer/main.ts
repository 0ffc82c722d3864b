import './app/strict-policy.ts';
import 'element-plus/dist/index.css';
import 'element-plus/theme-chalk/dark/css-vars.css';
import '#shared/presentation/tables.css';
import './app/theme.css';
import { ElSelect } from 'element-plus';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppShell from './app/AppShell.vue';
import { showError } from './app/feedback.ts';
import { i18n } from './app/i18n.ts';

// Otherwise each builds and measures its closed list as its screen opens.
ElSelect.setPropsDefaults({ persistent: false });

const app = createApp(AppShell).use(createPinia()).use(i18n);
// A failed call needs no handling of its own: whatever a handler or watcher throws is shown to the user.
app.config.errorHandler = showError;
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  showError(event.reason);
});
app.mount('#app');

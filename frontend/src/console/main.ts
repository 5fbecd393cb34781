import '../shared/base.css';
import './console.css';
import { createApp } from 'vue';
import { translations } from '../shared/language';
import ConsoleApp from './ConsoleApp.vue';
import { en } from './messages/en';
import { zhHans } from './messages/zhHans';
import { router } from './router';

createApp(ConsoleApp)
  .use(router)
  .use(translations({ en, 'zh-Hans': zhHans }))
  .mount('#app');

- name: Knack self-test
  script: self-test.js

export default {
  extends: "stylelint-config-recommended",
  rules: {
    // A screen's rules stand together, whatever their weight.
    "no-descending-specificity": null,
    // The oldest Firefox that the game supports has neither `:has()` nor nesting.
    "selector-pseudo-class-disallowed-list": ["has"],
    "max-nesting-depth": 0,
  },
};

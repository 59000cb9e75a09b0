id: streamlit-rerun-renamed
title: streamlit {streamlit} no longer has experimental_rerun
severity: error
needs_log: true
subjects: [streamlit]
when:
  - streamlit >=1.37
log:
  - module 'streamlit' has no attribute 'experimental_rerun'
why: It became st.rerun in 1.27, and 1.37 removed the old name.
fix:
  - advice: Call st.rerun().
  - install: streamlit <1.37
refs:
  - streamlit/__init__.py in the streamlit 1.36.0 and 1.37.0 wheels
examples:
  - {expect: confirmed, given: {streamlit: 1.37.0}, log: "module 'streamlit' has no attribute 'experimental_rerun'"}
  - {expect: quiet, given: {streamlit: 1.36.0}, log: "module 'streamlit' has no attribute 'experimental_rerun'"}

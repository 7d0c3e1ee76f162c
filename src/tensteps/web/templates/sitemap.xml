<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
  {% for path in indexed %}
    {% set addresses = alternates(path) %}
    {% for address in addresses.values() %}
  <url>
    <loc>{{ site_url }}{{ address }}</loc>
      {% for tag, other in addresses.items() %}
    <xhtml:link rel="alternate" hreflang="{{ tag }}" href="{{ site_url }}{{ other }}"/>
      {% endfor %}
  </url>
    {% endfor %}
  {% endfor %}
</urlset>

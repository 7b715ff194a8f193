export const id=3051;export const ids=[3051];export const modules={93051:(function(e,t,a){a.r(t),a.d(t,{auditHtml:()=>c});var n=a(16925),i=a(32955),o=a(8186),r=a(68713),s=a(40054);let l={approved:{label:"Approved",tone:"good"},not_required:{label:"Not required",tone:"quiet"},overridden:{label:"Overridden",tone:"caution"},unapproved:{label:"Unapproved",tone:"bad"}};function c(e){var t,a;let l,c,m,$,{project:h,base:f,tip:v,since:b,commits:y,limits:g,warnings:P}=e,S=[...P.map(({message:e})=>e),...(0,i.oW)(e),...g];return(0,r.M)({project:h,name:"Corrum audit",subtitle:(0,o.P)`${f}${b&&` from ${(0,s.Vc)(b).replace(" 00:00","")}`}
      up to <code>${(0,n.Ax)(v)}</code>. Times are in UTC.`,lead:(t=e,l=(e,a)=>[e,t.commits.filter(a).length],c=[...d(t).map(({label:e,amount:t})=>[e,t]),l("Policy changes",({policy_changes:e})=>e.length>0),l("On unsigned receipts",({receipt:e})=>"unsigned"===e)],(0,o.P)`<dl class="headline">${c.map(([e,t])=>(0,o.P)`<div><dt>${e}</dt><dd class="figure">${(0,n.zD)(t)}</dd></div>`)}</dl>`),sections:[["Commits",y.length>0?(m=d(a=e).map(({status:e,label:t,amount:a})=>(0,s.uK)(e,`${t} (${(0,n.zD)(a)})`)),$=[...new Set(a.commits.flatMap(p))].sort(),(0,s.oS)({filters:(0,o.P)`<label>Path <input id="path" type="search" placeholder="Any part of a changed file’s path"></label>
      <label>Status <select id="status">${(0,s.uK)("","Any")}${m}</select></label>
      <label>Person <select id="person">${(0,s.uK)("","Any")}${$.map(e=>(0,s.uK)(e))}</select></label>`,entries:a.commits.map(u),step:50,noun:"commit",empty:"No commit matches. Try a shorter path, or any status and person."})):(0,s.N4)("There is no commit to audit.")],["Notes",(0,o.P)`<div class="card">${S.map(e=>(0,o.P)`<p class="warning">${e}</p>`)}</div>`]]})}function d({totals:e}){return Object.entries(l).map(([t,a])=>({status:t,...a,amount:e[t]}))}function p({author:e,approved_by:t,overrides:a}){return[e,...t,...a.map(({by:e})=>e??"")].filter(Boolean)}function u(e){let{status:t,title:a,author:r,pull_request:c,files:d,approved_by:u}=e,{label:m,tone:$}=l[t],h=[e.policy_changes.length>0&&(0,s.qS)("Policy change","active"),e.revoked_keys.length>0&&(0,s.qS)("Revoked key","bad"),["unsigned","retired","ignored"].includes(e.receipt)&&(0,s.qS)(`${(0,n.Iu)(e.receipt)} receipt`,"caution"),u.length>0&&(0,o.P)`<span>Approved by ${(0,n.KE)(u,3)}</span>`],f=[(0,n.Ax)(e.commit),c&&`#${c}`,r,(0,s.Vc)(e.committed_at)];return(0,o.P)`<details class="commit" data-status="${t}" data-person="${p(e).join("\n")}" data-path="${d.join("\n")}">
    <summary>
      <span class="title">${a} <small>${f.filter(Boolean).join(" \xb7 ")}</small></span>
      <span class="votes">${h}</span>
      ${(0,s.qS)(m,$)}
    </summary>
    <dl class="facts">${(function(e){let{status:t,reason:a,kind:r,part_of:s,shared_policy:l=[]}=e,c=(0,i.rc)(e);return[["Commit",(0,o.P)`<code>${e.commit}</code> (${r}${s&&`, with ${(0,n.Ax)(s)}`})`],["Why","unapproved"!==t&&a],["To note",c.length>0&&c.map(e=>(0,o.P)`<p>${e}</p>`)],["Rules",e.rules.join(", ")],["Plan",e.proposals.join(", ")],["Approved by",e.approved_by.join(", ")],["Receipt",(0,n.Iu)(e.receipt)],["Shared policy",l.map(({source:e,commit:t})=>`${e} at ${(0,n.Ax)(t)}`).join(", ")],["Files",(0,n.KE)(e.files,30)]]})(e).map(([e,t])=>t&&(0,o.P)`<dt>${e}</dt><dd>${t}</dd>`)}</dl>
  </details>`}}),8186:(function(e,t,a){a.d(t,{P:()=>r,V:()=>i});var n=a(61584);let i=class Markup{source;constructor(e){this.source=e}};let o=new WeakMap;function r(e,...t){let a=o.get(e)??e.map(e=>e.replace(/\n\s*/g," "));return o.set(e,a),new i(a.map((e,a)=>e+function e(t){return t instanceof i?t.source:"string"==typeof t?t.split(/\r?\n/).map(e=>(0,n.g$)(e).replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)).join("&#10;"):"number"==typeof t?String(t):t?t.map(e).join(""):""}(t[a])).join(""))}}),68713:(function(e,t,a){a.d(t,{M:()=>l});var n=a(77598),i=a(73024),o=a(8186);function r(e){return e.replaceAll("\r\n","\n")}function s(e){return`'sha256-${(0,n.createHash)("sha256").update(e).digest("base64")}'`}function l({project:e,name:t,subtitle:n,lead:c,sections:d}){let p,u,{policy:m,style:$,script:h}=(p=r((0,i.readFileSync)(a.ab+"page.css","utf8")+(0,i.readFileSync)(a.ab+"figures.css","utf8")+(0,i.readFileSync)(a.ab+"lists.css","utf8")),u=r((0,i.readFileSync)(a.ab+"controls.js","utf8")),{policy:`default-src 'none'; style-src ${s(p)}; script-src ${s(u)}; img-src data:; base-uri 'none'; form-action 'none'`,style:new o.V(`<style>${p}</style>`),script:new o.V(`<script type="module">${u}<\/script>`)}),f=d.map(([e,t])=>({id:e.toLowerCase(),title:e,body:t}));return(0,o.P)`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${m}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${e} · ${t}</title>
      <link rel="icon" href="data:,">
      ${$}
    </head>
    <body>
      <header>
        <div>
          <h1>${e} <span>${t}</span></h1>
          <p class="note">${n}</p>
        </div>
        <nav aria-label="Sections">
          ${f.map(({id:e,title:t})=>(0,o.P)`<a href="#${e}">${t}</a>`)}
        </nav>
      </header>
      <main>
        ${c}
        ${f.map(({id:e,title:t,body:a})=>(0,o.P)`<section id="${e}"><h2>${t}</h2>${a}</section>`)}
      </main>
      ${h}
    </body>
    </html>`.source}}),40054:(function(e,t,a){a.d(t,{I1:()=>o,N4:()=>c,TM:()=>p,UZ:()=>r,Vc:()=>s,XM:()=>d,oS:()=>m,qS:()=>l,uK:()=>u});var n=a(16925),i=a(8186);let o={draft:{label:"Draft",tone:"quiet"},pending_review:{label:"Pending review",tone:"active"},revision:{label:"In revision",tone:"caution"},disputed:{label:"Disputed",tone:"caution"},escalated:{label:"Escalated",tone:"caution"},approved:{label:"Approved",tone:"good"},implemented:{label:"Implemented",tone:"good"},rejected:{label:"Rejected",tone:"bad"},deferred:{label:"Deferred",tone:"quiet"}},r={critical:"bad",high:"bad",medium:"caution",low:"quiet"};function s(e){return e.slice(0,16).replace("T"," ")}function l(e,t){return(0,i.P)`<span class="badge ${t}">${e}</span>`}function c(e){return(0,i.P)`<p class="note">${e}</p>`}function d(e){return(0,i.P)`<div class="paste"><pre>${e}</pre></div>`}function p(e,t,a){let n=e.slice(t);return(0,i.P)`${e.slice(0,t)}${n.length>0&&(0,i.P)`<details class="rest"><summary>${a}</summary>${n}</details>`}`}function u(e,t=e){return(0,i.P)`<option value="${e}">${t}</option>`}function m({filters:e,entries:t,step:a,noun:o,empty:r}){let s=`Show ${(0,n.U9)(t.length-a,`older ${o}`)}`;return(0,i.P)`<div id="filters" role="search" hidden>${e}</div>
    <div id="list" class="card" data-step="${a}" data-empty="${r}">${p(t,a,s)}</div>
    <p class="paging"><span id="shown" role="status"></span>
      <button id="more" type="button" hidden>Show more</button></p>`}})};